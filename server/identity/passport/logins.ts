import { randomBytes } from 'node:crypto';
import DataLoader from 'dataloader';
import type { SQL } from 'drizzle-orm';
import { and, eq, gt, lte, ne, not, sql } from 'drizzle-orm';
import { PROOF_LIFETIME } from '#domain/people/account.ts';
import { DAY, MINUTE } from '#domain/time.ts';
import { isOrganiser } from '#server/contest/contests/organisers.ts';
import { countLogin } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import { isAmong } from '#server/platform/db/prepared.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { hashOf } from './hash.ts';
import { deviceCodes, logins } from './tables.ts';

export const LOGIN_LIFETIME = 30 * DAY;

export interface Login {
  userId: string;
  token: string;
}

export async function startLogin(
  tx: Db,
  userId: string,
  now: number,
  { isByDeviceCode = false } = {},
): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(now + LOGIN_LIFETIME);
  await countLogin(tx, userId);
  await tx.delete(logins).where(lte(logins.expiresAt, new Date(now)));
  await tx.insert(logins).values({ tokenHash: hashOf(token), userId, expiresAt, isByDeviceCode });
  return token;
}

/** Nearly every request asks, so those that arrive together share one prepared query. */
export function viewerFinder(db: Db, clock: Clock): (token: string) => Promise<Viewer | undefined> {
  const outlasts = (name: string): SQL =>
    sql`${logins.expiresAt} > ${sql.placeholder(name)}::timestamptz`;
  const viewer = {
    id: users.id,
    address: users.address,
    isOrganiser,
    isBanned: users.isBanned,
    // A device code is easily passed on, so it proves nothing.
    isProved: sql<boolean>`${and(outlasts('fresh'), not(logins.isByDeviceCode))}`,
  };
  const query = db
    .select({ hash: logins.tokenHash, viewer })
    .from(logins)
    .innerJoin(users, eq(users.id, logins.userId))
    .where(and(isAmong(logins.tokenHash, 'hashes'), not(users.isDeleted), outlasts('now')))
    .prepare('viewer');

  const together = new DataLoader(
    async (hashes: readonly string[]) => {
      const now = new Date(clock.now()).toISOString();
      const fresh = new Date(clock.now() + LOGIN_LIFETIME - PROOF_LIFETIME).toISOString();
      const rows = await query.execute({ hashes, now, fresh });
      return hashes.map((hash) => rows.find((row) => row.hash === hash)?.viewer);
    },
    { cache: false, maxBatchSize: 50, batchScheduleFn: setImmediate },
  );
  return (token) => together.load(hashOf(token));
}

/** Not at once: a 401 to a request that is under way would clear the cookie of the next login. */
export async function endLoginSoon(db: Db, token: string, now: number): Promise<void> {
  const expiresAt = new Date(now + MINUTE);
  await db
    .update(logins)
    .set({ expiresAt })
    .where(and(eq(logins.tokenHash, hashOf(token)), gt(logins.expiresAt, expiresAt)));
}

export async function endLogin(db: Db, token: string): Promise<void> {
  await db.delete(logins).where(eq(logins.tokenHash, hashOf(token)));
}

export async function endLogins(tx: Db, userId: string): Promise<void> {
  await tx.delete(logins).where(eq(logins.userId, userId));
}

/** No code for a second device survives it either. */
export async function endOtherLogins(tx: Db, { userId, token }: Login): Promise<void> {
  const kept = hashOf(token);
  await tx.delete(logins).where(and(eq(logins.userId, userId), ne(logins.tokenHash, kept)));
  await tx.delete(deviceCodes).where(eq(deviceCodes.tokenHash, kept));
}
