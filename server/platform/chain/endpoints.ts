import { http, type Transport } from 'viem';
import { SECOND } from '#domain/time.ts';
import { maskPartsOf } from '../redact.ts';
import { createMeter } from './quota.ts';

const TIMEOUT = 10 * SECOND;
const REST = 30 * SECOND;
/** Callers who queued behind a request that hung fail with it, and do not each wait in turn. */
const REST_AFTER_HANGING = 2 * SECOND;
/** These speak of our key, our plan or the address, whatever the call and the reply's body. */
const REFUSALS = new Set([401, 402, 403, 404, 405, 407, 408, 410, 429]);
/** Public nodes refuse these, whatever the rate, with the error that means too many requests. */
const OFTEN_DISABLED = ['eth_getLogs', 'eth_getBlockReceipts'];

/** With geth's code for the same. */
export const TOO_LARGE = { code: -32003, message: 'response too large: ask for less at once' };

class RateRefusal extends Error {}

export interface RpcEndpoint {
  /** Without the path and the password, which may hold a key. */
  origin: string;
  /**
   * Sends one call. Throws if the node gives no answer, turns us away, or is overloaded.
   * An answer of over `maxBytes` is dropped as it arrives, and `TOO_LARGE` takes its place.
   */
  post(body: string, maxBytes?: number): Promise<Response>;
  /** The share of its quota that this process has spent: all, for a while after a refusal. */
  load(): number;
}

/**
 * Callers try the endpoints in order. One that has failed is passed over for a while, unless all
 * have, so a first endpoint that hangs delays one call in each rest and not every call.
 */
export function watchEndpoints(
  urls: readonly string[],
  quota = Infinity,
  now = (): number => performance.now(),
): RpcEndpoint[] {
  const states = urls.map((url) => ({
    url: new URL(url),
    meter: createMeter(now),
    restsUntil: 0,
    hangsUntil: 0,
    isSpent: false,
  }));
  const isSpare = ({ restsUntil, meter }: (typeof states)[number]): boolean =>
    restsUntil <= now() && meter.total() < quota;

  return states.map((state) => ({
    origin: state.url.origin,
    load() {
      const isResting = state.restsUntil > now() && (state.isSpent || states.some(isSpare));
      return isResting ? 1 : state.meter.total() / quota;
    },
    async post(body, maxBytes = Infinity) {
      const isPassedOver = !isSpare(state) && states.some(isSpare);
      if (isPassedOver || state.hangsUntil > now()) throw new Error('It failed a moment ago.');
      // This call finds out whether it has recovered, while the others go on passing it over.
      if (state.restsUntil > 0) state.restsUntil = now() + REST;
      state.meter.count();
      try {
        const response = await postTo(state.url, body, maxBytes);
        state.restsUntil = 0;
        return response;
      } catch (error) {
        state.restsUntil = now() + REST;
        state.isSpent = error instanceof RateRefusal;
        const hasHung = (error as Error).name === 'TimeoutError';
        if (hasHung) state.hangsUntil = now() + REST_AFTER_HANGING;
        throw error;
      }
    },
  }));
}

/** Whether some endpoint has spent less than this share of its quota. */
export function hasRoom(
  { endpoints }: { endpoints: readonly RpcEndpoint[] },
  share: number,
): boolean {
  return endpoints.length === 0 || endpoints.some((endpoint) => endpoint.load() < share);
}

export function transportTo({ origin, post }: RpcEndpoint): Transport {
  return http(origin, {
    timeout: 0,
    retryCount: 0,
    fetchFn: (_url, init) => post(String(init?.body)),
  });
}

async function readUpTo({ body }: Response, maxBytes: number): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

async function postTo(url: URL, body: string, maxBytes: number): Promise<Response> {
  const headers = new Headers({ 'Content-Type': 'application/json' });
  // `fetch` refuses an address with a password in it.
  if (url.username || url.password) {
    const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`));
    headers.set('Authorization', `Basic ${login.toString('base64')}`);
  }
  const response = await fetch(url.origin + url.pathname + url.search, {
    method: 'POST',
    headers,
    body,
    signal: AbortSignal.timeout(TIMEOUT),
  });
  const { status, ok } = response;
  if (status >= 500 || REFUSALS.has(status)) {
    await response.body?.cancel();
    throw new (status === 429 ? RateRefusal : Error)(`It answered with status ${status}.`);
  }
  const text = await readUpTo(response, maxBytes);
  if (text === undefined) return Response.json({ jsonrpc: '2.0', id: null, error: TOO_LARGE });
  const isResult = ok && text.includes('"result"') && !text.includes('"error"');
  if (!isResult && /"code"\s*:\s*(-32005|429)\b/.test(text)) {
    if (!OFTEN_DISABLED.includes(JSON.parse(body).method)) {
      throw new RateRefusal('It answered that its limit is exceeded.');
    }
  }
  // An error may quote our address. It is masked here, before a log, a job or a browser gets it.
  return new Response((isResult ? text : maskPartsOf(url, text)) || null, {
    status,
    headers: { 'Content-Type': response.headers.get('Content-Type') ?? 'text/plain' },
  });
}
