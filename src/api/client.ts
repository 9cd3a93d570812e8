import type { InputOf, ReplyOf, Route } from '#domain/api/types.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import {
  INTENT_HEADERS,
  REPEAT_HEADER,
  SERVER_TIME_HEADER,
  VIEWER_HEADER,
  VISITOR,
} from '#domain/web/headers.ts';
import { ApiError, errorFromReply, NO_ANSWER, networkError } from './errors.ts';

const DEFAULT_TIMEOUT = 20 * SECOND;
const UPLOAD_TIMEOUT = 5 * MINUTE;

export interface Reply<Data> {
  data: Data;
  /** Whom the server made this reply for. */
  viewer: string | null;
}

/** What any request, failed or not, tells us about the server. */
export interface Exchange {
  status: number;
  viewer: string | null;
  serverTime: number | null;
}

interface CallOptions {
  headers?: Record<string, string>;
  timeout?: number;
  /** Sends the body as a multipart form, in place of JSON. */
  asForm?: boolean;
}

interface AnyInput extends CallOptions {
  params?: Record<string, string | number>;
  query?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

export interface Api {
  /** Throws an `ApiError` for anything but a 2xx with JSON. */
  call<R extends Route>(route: R, input: InputOf<R> & CallOptions): Promise<Reply<ReplyOf<R>>>;
  /** For work that waits before it writes: it stays this viewer's, whoever signs in meanwhile. */
  heldTo(viewer: string): Api;
}

interface ApiOptions {
  origin?: string;
  /** Cookies go only to the page's own origin, unless this is set. */
  crossOriginCookies?: boolean;
  /** Who is asking. Every write names them, and the server refuses it under another's login. */
  viewer?: () => string;
  /** The key that makes a POST safe to repeat, if one is being sent under a key. */
  repeatKey?: () => string | undefined;
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  onExchange?: (exchange: Exchange) => void;
  /** Asks the person for the proof that a request lacks. If they give it, it is sent again. */
  prove?: () => Promise<boolean>;
}

export function createApi(options: ApiOptions = {}): Api {
  const { origin = '', fetch: send = fetch, onExchange } = options;

  async function request(
    route: Route,
    input: AnyInput,
    asker: string,
  ): Promise<[Response, string]> {
    const [method, path = ''] = route.split(' ');
    const body = encode(input);
    const repeatKey = method === 'POST' && options.repeatKey?.();
    const headers = {
      ...(repeatKey && { [REPEAT_HEADER]: repeatKey }),
      ...(typeof body === 'string' && { 'Content-Type': 'application/json' }),
      // A visitor names nobody, or they could not end a login that the browser still holds.
      ...(method !== 'GET' && asker !== VISITOR && { [INTENT_HEADERS.user]: asker }),
      ...input.headers,
    };
    try {
      const response = await send(origin + fillPath(path, input), {
        method,
        headers,
        body,
        credentials: options.crossOriginCookies ? 'include' : 'same-origin',
        signal: AbortSignal.timeout(
          input.timeout ?? (input.file ? UPLOAD_TIMEOUT : DEFAULT_TIMEOUT),
        ),
      });
      return [response, await response.text()];
    } catch (cause) {
      throw noAnswer(route, cause);
    }
  }

  function noAnswer(route: Route, cause: unknown): ApiError {
    onExchange?.({ status: NO_ANSWER, viewer: null, serverTime: null });
    return networkError(route, cause);
  }

  function parse(route: Route, text: string) {
    try {
      return JSON.parse(text);
    } catch (cause) {
      // A 200 that is not JSON comes from a captive portal, not from the server.
      throw noAnswer(route, cause);
    }
  }

  async function ask(route: Route, input: AnyInput, asker: string) {
    const [{ ok, status, headers }, text] = await request(route, input, asker);
    const data = ok ? parse(route, text) : undefined;
    const viewer = headers.get(VIEWER_HEADER);
    onExchange?.({ status, viewer, serverTime: Number(headers.get(SERVER_TIME_HEADER)) || null });
    if (!ok) throw errorFromReply(status, text, route);
    return { data, viewer };
  }

  return {
    async call(route, input) {
      const asker = options.viewer?.() ?? VISITOR;
      try {
        return await ask(route, input as AnyInput, asker);
      } catch (error) {
        const lacksProof = error instanceof ApiError && error.code === 'needs_proof';
        if (!lacksProof || !(await options.prove?.())) throw error;
        return ask(route, input as AnyInput, asker);
      }
    },
    heldTo: (viewer) => createApi({ ...options, viewer: () => viewer }),
  };
}

function encode({ body, file, asForm }: AnyInput): BodyInit | undefined {
  if (body === undefined) return file;
  if (!asForm) return JSON.stringify(body);
  const form = new FormData();
  for (const [name, given] of Object.entries(body as object)) {
    for (const value of [given ?? []].flat()) {
      const isPlain = typeof value !== 'object' || value instanceof Blob;
      form.append(name, isPlain ? value : JSON.stringify(value));
    }
  }
  return form;
}

function fillPath(path: string, { params = {}, query = {} }: AnyInput): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ''));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length > 0 ? `${filled}?${search}` : filled;
}
