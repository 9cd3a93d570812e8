import { t } from '#domain/language/t.ts';
import type { RefusalCode, RefusalValues } from '#domain/refusals/refusal.ts';

const MESSAGE_LENGTH = 100;

/** The status of a request that got no answer. */
export const NO_ANSWER = 0;

export class ApiError extends Error {
  readonly status: number;
  /** The reply's JSON, if it had any. */
  readonly body: unknown;
  /** Missing if the reply was not our server's. */
  readonly code: RefusalCode | undefined;
  readonly values: RefusalValues;

  constructor(message: string, status: number, body?: unknown, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
    this.body = body;
    this.code = Object(body).code;
    this.values = Object(body).values ?? {};
  }
}

/** On these routes, forms know a field by another name than the API does. */
const RENAMED = [
  [/passport\/login/, 'login', 'email'],
  [/passport\/(register|social\/user_setup)/, 'password1', 'password'],
] as const;

/** `video_url` reads "The video link", and `comment_id` "The comment". */
function inWords(field: string): string {
  const words = field
    .replace(/^(.+)_ids$/, '$1 list')
    .replace(/_(uu)?id$|\d+$/, '')
    .replace(/_url$/, ' link');
  return `The ${words.replace(/[_-]/g, ' ').toLowerCase()}`;
}

/** A sentence about a field starts with the field's name on the wire, which people never see. */
function naming(said: string, field: unknown, nameOf: (field: string) => string): string {
  const [first = ''] = said.split(' ');
  const [name = ''] = first.split('.');
  const isField = typeof field === 'string' && name === field.split('.')[0];
  return isField ? nameOf(name) + said.slice(first.length) : said;
}

/** A write that got no answer may have arrived, so none of these says that it did not. */
const UNDONE = [
  [/passport\/(\w+\/)?(login|nonce)/, t('Signing in did not finish.')],
  [/repos\/import/, t('The repository was not imported.')],
  [/^GET/, t('This was not loaded.')],
  [/verification|contracts\/verify/, t('The check did not finish.')],
  [/faucet/, t('Your draw was not confirmed.')],
  [/claim/, t('Your claim was not confirmed.')],
  [/whitelist|\/join/, t('Joining was not confirmed.')],
  [/submissions/, t('Your submission was not confirmed.')],
  [/^DELETE/, t('The removal was not confirmed.')],
] as const;

export function networkError(route: string, cause: unknown): ApiError {
  const undone =
    UNDONE.find(([routes]) => routes.test(route))?.[1] ?? t('This was not confirmed as saved.');
  const message = `${t('Network error.')} ${undone} ${t('Check your connection, and try again.')}`;
  return new ApiError(message, NO_ANSWER, undefined, { cause });
}

/** Rewrites a reply's sentences by their codes. Only a page that is not in English sets one. */
let translate: ((body: object) => void) | undefined;

export function translateErrorsWith(translator: typeof translate): void {
  translate = translator;
}

export function errorFromReply(status: number, text: string, route = ''): ApiError {
  try {
    const body: unknown = JSON.parse(text);
    translate?.(Object(body));
    const { detail, message, fields, values } = Object(body);
    for (const [routes, from, to] of RENAMED) {
      if (!routes.test(route) || !fields?.[from]) continue;
      fields[to] = fields[from].map((said: string) => said.replace(RegExp(`^${from} `), `${to} `));
      delete fields[from];
    }
    const said = [Array.isArray(detail) ? detail[0] : detail, message].find(
      (candidate) => typeof candidate === 'string' && candidate !== '',
    );
    return new ApiError(
      said ? naming(said, values?.field, inWords) : t('Server error'),
      status,
      body,
    );
  } catch {
    const plain = text
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim();
    return new ApiError([...plain].slice(0, MESSAGE_LENGTH).join('') || t('Server error'), status);
  }
}

/** No answer, or a gateway's word that the server behind it gave none. */
export function isUnreachable(status: number): boolean {
  return [NO_ANSWER, 502, 503, 504].includes(status);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status);
}

/**
 * The server's first sentence about each field at fault, by the field's top-level name. Right
 * under a field's label, "This" reads better than its name.
 */
export function fieldErrors(
  error: unknown,
  nameOf: (field: string) => string = () => 'This',
): Record<string, string> {
  const fields: Record<string, string[]> = Object(error instanceof ApiError && error.body).fields;
  return Object.fromEntries(
    Object.entries(fields ?? {}).map(([path, [sentence = '']]) => {
      const [field] = path.split(/[.[]/);
      return [field, naming(sentence, field, nameOf)];
    }),
  );
}
