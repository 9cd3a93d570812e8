import { getCookie } from 'hono/cookie';
import { parseAccept } from 'hono/utils/accept';
import { LANGUAGE_COOKIE } from '#domain/language/languages.ts';
import type { ApiContext } from '#server/platform/http/api.ts';

/** The languages that a request wants, best first: the menu's choice, and then the browser's. */
export function languagesAsked(c: ApiContext): string[] {
  const accepted = parseAccept(c.req.header('Accept-Language') ?? '').filter(({ q }) => q > 0);
  return [getCookie(c, LANGUAGE_COOKIE) ?? [], accepted.map(({ type }) => type)].flat();
}
