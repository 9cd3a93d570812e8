import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { DAY, SECOND } from '#domain/time.ts';
import type { Ground } from '../ground.ts';
import type { Account } from '../records.ts';
import { addSampleAccount } from '../samples.ts';
import type { SiteContext, SiteEnv } from './layout.ts';

const COOKIE = 'github_stand_in';

export const USUAL_AGE_IN_DAYS = 730;

/** There are no passwords: a visitor is their linked account, or the last that this browser made. */
export function identifyVisitor({ store }: Ground): MiddlewareHandler<SiteEnv> {
  return (c, next) => {
    const linked = store.accounts.get(c.env?.linkedId ?? 0);
    c.set('visitor', linked ?? store.accountNamed(getCookie(c, COOKIE) ?? ''));
    return next();
  };
}

export function signUp(c: SiteContext, { store }: Ground, ageInDays: number): Account {
  const account = addSampleAccount(store, ageInDays);
  const maxAge = (365 * DAY) / SECOND;
  setCookie(c, COOKIE, account.login, { httpOnly: true, sameSite: 'Lax', maxAge });
  return account;
}

/** The text fields of the posted form. */
export async function formOf(c: SiteContext): Promise<Record<string, string | undefined>> {
  const fields = new URLSearchParams(await c.req.text());
  return Object.fromEntries([...fields].map(([name, value]) => [name, value.replaceAll('\0', '')]));
}
