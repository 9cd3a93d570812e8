import { randomBytes } from 'node:crypto';
import { and, eq, gt, lt } from 'drizzle-orm';
import { DAY, MINUTE } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { githubVisits } from './tables.ts';

export type Visit = typeof githubVisits.$inferSelect;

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

export async function startVisit(
  db: Db,
  plan: Pick<Visit, 'process' | 'userId' | 'redirectUri' | 'next' | 'projectId'>,
  now: number,
): Promise<Visit> {
  const visit = {
    ...plan,
    next: pathOnThisSite(plan.next),
    state: secret(),
    verifier: secret(),
    isSpent: false,
    startedAt: new Date(now),
  };
  await db.delete(githubVisits).where(lt(githubVisits.startedAt, new Date(now - DAY)));
  await db.insert(githubVisits).values(visit);
  return visit;
}

export async function findVisit(db: Db, state: string): Promise<Visit | undefined> {
  if (!/^[\w-]{43}$/.test(state)) return undefined;
  const [visit] = await db.select().from(githubVisits).where(eq(githubVisits.state, state));
  return visit;
}

/** True for exactly one caller, and only while the visit is fresh. */
export async function spendVisit(db: Db, { state }: Visit, now: number): Promise<boolean> {
  const isFresh = gt(githubVisits.startedAt, new Date(now - LIFETIME));
  const spent = await db
    .update(githubVisits)
    .set({ isSpent: true })
    .where(and(eq(githubVisits.state, state), eq(githubVisits.isSpent, false), isFresh))
    .returning();
  return spent.length > 0;
}
