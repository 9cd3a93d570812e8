import { and, eq, lt, lte, notExists, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { DAY } from '#domain/time.ts';
import { MIN_GITHUB_AGE_DAYS } from '#server/building/attestations/github-standing.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import { settlements } from '../results/tables.ts';
import { missionClaims } from './tables.ts';

/**
 * Grants held credit, one user's or everyone's, where the GitHub account was linked and old enough
 * before claims closed. An account comes of age unannounced, so this also runs before credit is read.
 * It takes no ledger lock: linking holds the account's, which a claim takes second.
 */
export async function grantHeldCredit(db: Db, now: number, userId?: string): Promise<void> {
  const closesAt = claimsCloseAt(await readContestRow(db));
  const madeBy = Math.min(now, closesAt - 1) - MIN_GITHUB_AGE_DAYS * DAY;
  const other = alias(missionClaims, 'other');
  const throughAnotherWallet = db
    .select()
    .from(other)
    .where(
      and(
        eq(other.githubId, githubAccounts.githubId),
        eq(other.missionId, missionClaims.missionId),
      ),
    );
  const granted = await db
    .update(missionClaims)
    .set({
      isHeld: false,
      prizeCredited: sql`${missionClaims.prize}`,
      prizeNote: null,
      githubId: sql`${githubAccounts.githubId}`,
    })
    .from(githubAccounts)
    .where(
      and(
        missionClaims.isHeld,
        userId ? eq(missionClaims.userId, userId) : undefined,
        eq(githubAccounts.userId, missionClaims.userId),
        lt(githubAccounts.linkedAt, new Date(closesAt)),
        lte(githubAccounts.accountCreatedAt, new Date(madeBy)),
        notExists(throughAnotherWallet),
        notExists(db.select().from(settlements)),
      ),
    )
    .returning({ userId: missionClaims.userId });
  if (granted.length > 0) await notifyUsers(db, [...new Set(granted.map((row) => row.userId))]);
}
