import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import { formatEther } from 'viem';
import { projects } from '#server/building/projects/tables.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { LedgerEntry } from '../results/prize-ledger.ts';
import { isOwed, personStatus, projectStatusIfAny } from '../results/status.ts';
import { payoutAddresses, settledShares } from '../results/tables.ts';
import { awardShares, awards, teamSplits } from './tables.ts';

/** The shares of published awards, oldest first, each with whether it is owed now. */
export function readShares(db: Db, only?: SQL) {
  return db
    .select({
      share: awardShares,
      award: awards,
      user: authorColumns,
      address: users.address,
      isDeleted: users.isDeleted,
      status: personStatus,
      projectStatus: projectStatusIfAny,
      isOwed: isOwed(awardShares.isSettled),
      given: payoutAddresses.address,
      settled: settledShares.address,
    })
    .from(awardShares)
    .innerJoin(awards, eq(awards.id, awardShares.awardId))
    .innerJoin(users, eq(users.id, awardShares.userId))
    .leftJoin(projects, eq(projects.id, awards.projectId))
    .leftJoin(payoutAddresses, eq(payoutAddresses.userId, users.id))
    .leftJoin(settledShares, eq(settledShares.userId, users.id))
    .where(only)
    .orderBy(awardShares.id);
}

export async function readAwarded(db: Db, userId: string): Promise<bigint> {
  const own = await readShares(db, eq(awardShares.userId, userId));
  return own.reduce((sum, { share, isOwed }) => sum + (isOwed ? share.amount : 0n), 0n);
}

const LEDGER_PREFIX = 'award-';

/** An award is paid in full: neither the pool nor the cap bears on it. */
export async function readAwardEntries(db: Db): Promise<LedgerEntry[]> {
  return (await readShares(db)).map(({ share, award, user, isOwed, ...row }) => {
    const owed = isOwed ? share.amount : 0n;
    return {
      userId: user.id,
      username: user.username,
      address: row.address,
      payoutAddress: row.settled ?? row.given,
      status: row.status,
      projectStatus: row.projectStatus,
      missionId: LEDGER_PREFIX + award.id,
      claimedAt: share.publishedAt,
      githubId: null,
      bp: 0n,
      prizeCredited: formatEther(share.amount),
      prizeNote: award.sponsor ? `${award.name} (${award.sponsor})` : award.name,
      voidReason: null,
      isFirm: false,
      counted: formatEther(owed),
      share: owed,
    };
  });
}

export async function markSettled(tx: Db, ledger: LedgerEntry[]): Promise<void> {
  const counted = ledger
    .filter(({ missionId, share }) => missionId.startsWith(LEDGER_PREFIX) && share > 0n)
    .map(({ userId, missionId }) => userId + missionId);
  const key = sql`(${awardShares.userId}::text || ${LEDGER_PREFIX}::text || ${awardShares.awardId})`;
  await tx.update(awardShares).set({ isSettled: inArray(key, counted) });
}

/** Awards go where prize credit does: with a place that is moved, or a wallet that comes back. */
export async function moveAwards(tx: Db, fromId: string, userId: string): Promise<void> {
  await tx.update(awards).set({ userId }).where(eq(awards.userId, fromId));
  await tx.update(awardShares).set({ userId }).where(eq(awardShares.userId, fromId));
  await tx.update(teamSplits).set({ userId }).where(eq(teamSplits.userId, fromId));
}
