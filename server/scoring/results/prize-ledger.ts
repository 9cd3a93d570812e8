import { eq, sql, sum } from 'drizzle-orm';
import type { Address } from 'viem';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { type Credit, type CreditSum, shareOf, sumOf } from '#domain/scoring/prizes.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { type Forfeits, forfeits, isForfeited } from '../missions/forfeits.ts';
import { missionClaims } from '../missions/tables.ts';
import { payoutAddresses, type settledShares } from './tables.ts';

export interface LedgerEntry extends Forfeits, Credit {
  claimedAt: Date;
  userId: string;
  username: string;
  /** The account's wallet, which got the BP. */
  address: Address | null;
  payoutAddress: Address | null;
  githubId: number | null;
  missionId: string;
  bp: bigint;
  /** Why the credit is less than the mission offered. */
  note: string | null;
  /** What the credit pays. */
  share: bigint;
}

export type PrizePayout = typeof settledShares.$inferSelect & { username: string };

/** The whole units of the total that the page shows. */
export function poolOf(contest: ContestRow): bigint {
  return BigInt(Math.floor(readPageTexts(contest).prize_total));
}

/** Every claimed mission, oldest first. Ties go by bytes: collations differ between databases. */
export async function readPrizeLedger(db: Db, contest: ContestRow): Promise<LedgerEntry[]> {
  const { claimedAt, userId, missionId, githubId, bp, isFirm } = missionClaims;
  const claims = await db
    .select({
      claimedAt,
      userId,
      username: users.username,
      address: users.address,
      payoutAddress: payoutAddresses.address,
      githubId,
      missionId,
      bp,
      credited: missionClaims.prizeCredited,
      isFirm,
      note: missionClaims.prizeNote,
      ...forfeits,
    })
    .from(missionClaims)
    .innerJoin(users, eq(users.id, userId))
    .leftJoin(payoutAddresses, eq(payoutAddresses.userId, userId))
    .orderBy(claimedAt, userId, sql`${missionId} collate "C"`);
  const [all, pool] = [sumOf(claims.filter((claim) => !isForfeited(claim))), poolOf(contest)];
  const sums = new Map<string, CreditSum>();
  // A claim pays what it adds to its owner's share, so that each person is rounded only once.
  return claims.map((claim) => {
    const before = sums.get(claim.userId) ?? sumOf([]);
    const after = isForfeited(claim) ? before : sumOf([claim], before);
    sums.set(claim.userId, after);
    return { ...claim, share: shareOf(after, all, pool) - shareOf(before, all, pool) };
  });
}

/** What the organiser owes each person, largest first. */
export function payoutsOf(entries: LedgerEntry[], currency: string): PrizePayout[] {
  const owed = new Map<string, PrizePayout>();
  for (const { userId, username, payoutAddress: address, share } of entries) {
    if (share === 0n) continue;
    const amount = share + (owed.get(userId)?.amount ?? 0n);
    owed.set(userId, { userId, username, address, amount, currency, givenLateAt: null });
  }
  return [...owed.values()].sort((a, b) => Number(b.amount - a.amount));
}

/** The least that the pool may become: shrinking it must make nobody's share smaller. */
export async function readLeastPool(db: Db, contest: ContestRow): Promise<number> {
  const rows = await db.select({ total: sum(missionClaims.prizeCredited) }).from(missionClaims);
  return Math.min(readPageTexts(contest).prize_total, Number(onlyRow(rows).total));
}

/** Whatever changes the pool, a credit or who is owed one takes turns, across replicas. */
export function lockPrizeLedger(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'prize-ledger');
}
