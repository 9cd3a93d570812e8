import { randomBytes } from 'node:crypto';
import { and, eq, gt, lt } from 'drizzle-orm';
import { DAY, MINUTE } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { oauthAttempts } from './tables.ts';

export type OauthAttempt = typeof oauthAttempts.$inferSelect;

/** Long enough to sign up for GitHub on the way. */
const LIFETIME = 30 * MINUTE;
const ANY_SITE = 'http://site.invalid';

const secret = (): string => randomBytes(32).toString('base64url');

/** Read as a browser would, to which `//host`, `/\host` and `/.//host` all lead elsewhere. */
function pathOnThisSite(next: string): string {
  const url = next.startsWith('/') && URL.canParse(next, ANY_SITE) && new URL(next, ANY_SITE);
  if (!url || url.origin !== ANY_SITE || url.pathname.startsWith('//')) {
    throw refuseField('next', 'bad_next_path');
  }
  return url.pathname + url.search + url.hash;
}

export function withOutcome(next: string, outcome: string): string {
  const url = new URL(next, ANY_SITE);
  url.searchParams.set('github', outcome);
  return url.pathname + url.search + url.hash;
}

export async function startAttempt(
  db: Db,
  plan: Pick<OauthAttempt, 'process' | 'userId' | 'redirectUri' | 'next' | 'projectId'>,
  now: number,
): Promise<OauthAttempt> {
  const attempt = {
    ...plan,
    next: pathOnThisSite(plan.next),
    state: secret(),
    verifier: secret(),
    isSpent: false,
    startedAt: new Date(now),
  };
  await db.delete(oauthAttempts).where(lt(oauthAttempts.startedAt, new Date(now - DAY)));
  await db.insert(oauthAttempts).values(attempt);
  return attempt;
}

export async function findAttempt(db: Db, state: string): Promise<OauthAttempt | undefined> {
  if (!/^[\w-]{43}$/.test(state)) return undefined;
  const [attempt] = await db.select().from(oauthAttempts).where(eq(oauthAttempts.state, state));
  return attempt;
}

/** True for exactly one caller, and only while the attempt is fresh. */
export async function spendAttempt(db: Db, { state }: OauthAttempt, now: number): Promise<boolean> {
  const isFresh = gt(oauthAttempts.startedAt, new Date(now - LIFETIME));
  const spent = await db
    .update(oauthAttempts)
    .set({ isSpent: true })
    .where(and(eq(oauthAttempts.state, state), eq(oauthAttempts.isSpent, false), isFresh))
    .returning();
  return spent.length > 0;
}
