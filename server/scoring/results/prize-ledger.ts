import { eq, sql, sum } from 'drizzle-orm';
import type { Address } from 'viem';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { type Forfeits, forfeits, isForfeited } from '../missions/forfeits.ts';
import { missionClaims } from '../missions/tables.ts';

export interface LedgerEntry extends Forfeits {
  claimedAt: Date;
  username: string;
  address: Address | null;
  githubId: number | null;
  missionId: string;
  bp: bigint;
  /** Whole units of the prize. */
  credited: number;
  /** Why that is less than the mission offered. */
  note: string | null;
}

export interface PrizePayout extends Pick<LedgerEntry, 'username' | 'address'> {
  amount: number;
}

/** Every claimed mission, oldest first. Ties go by bytes: collations differ between databases. */
export function readPrizeLedger(db: Db): Promise<LedgerEntry[]> {
  const { claimedAt, userId, missionId, githubId, bp } = missionClaims;
  return db
    .select({
      claimedAt,
      username: users.username,
      address: users.address,
      githubId,
      missionId,
      bp,
      credited: missionClaims.prizeCredited,
      note: missionClaims.prizeNote,
      ...forfeits,
    })
    .from(missionClaims)
    .innerJoin(users, eq(users.id, userId))
    .orderBy(claimedAt, userId, sql`${missionId} collate "C"`);
}

/** What the organiser owes each person, largest first. */
export function payoutsOf(entries: LedgerEntry[]): PrizePayout[] {
  const owed = new Map<string, PrizePayout>();
  for (const { address, username, credited, ...entry } of entries) {
    if (isForfeited(entry) || credited === 0) continue;
    owed.set(username, { address, username, amount: credited + (owed.get(username)?.amount ?? 0) });
  }
  return [...owed.values()].sort((a, b) => b.amount - a.amount);
}

export async function readCreditedTotal(db: Db): Promise<number> {
  const rows = await db.select({ total: sum(missionClaims.prizeCredited) }).from(missionClaims);
  return Number(onlyRow(rows).total);
}

/** Whatever changes the pool, a credit or who is owed one takes turns, across replicas. */
export function lockPrizeLedger(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'prize-ledger');
}
