import { eq, isNull, sql, sum } from 'drizzle-orm';
import type { Address } from 'viem';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { type Credit, type CreditSum, shareOf, sumOf } from '#domain/scoring/prizes.ts';
import type { Status } from '#domain/scoring/status.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, lockUntilCommit, onlyRow } from '#server/platform/db/database.ts';
import { readAwardEntries } from '../awards/shares.ts';
import { type MissionClaim, missionClaims } from '../missions/tables.ts';
import { creditsIn } from './credits.ts';
import { payoutAddresses, settledShares } from './tables.ts';

export interface LedgerEntry
  extends Omit<MissionClaim, 'name' | 'prize' | 'prizeCredited' | 'isHeld' | 'settledCredit'> {
  username: string;
  /** The account's wallet, which got the BP. */
  address: Address | null;
  payoutAddress: Address | null;
  status: Status;
  /** Of the project that earned a growth prize or won an award. */
  projectStatus: Status | null;
  /** In units of the prize. A share of an award may not be whole, and is in decimals. */
  prizeCredited: number | string;
  /** How much of that counts towards a share. */
  counted: number | string;
  /** What that pays. */
  share: bigint;
}

export type PrizePayout = typeof settledShares.$inferSelect & { username: string; status: Status };

/** The whole units of the total that the page shows. */
export function poolOf(contest: ContestRow): bigint {
  return BigInt(Math.floor(readPageTexts(contest).prize_total));
}

/** Every claim and grant, and then each share of a published award. */
export async function readPrizeLedger(db: Db, contest: ContestRow): Promise<LedgerEntry[]> {
  return [...(await readCreditEntries(db, contest)), ...(await readAwardEntries(db))];
}

/** Oldest first. Ties go by bytes: collations differ between databases. */
async function readCreditEntries(db: Db, contest: ContestRow): Promise<LedgerEntry[]> {
  const credits = creditsIn(db, contest);
  const { userId, missionId, claimedAt, githubId, bp, prizeCredited, prizeNote } = credits;
  const { voidReason, isFirm, status, projectStatus, counted } = credits;
  const rows = await db
    .select({
      claim: {
        userId,
        missionId,
        claimedAt,
        githubId,
        bp,
        prizeCredited,
        prizeNote,
        voidReason,
        isFirm,
        status,
        projectStatus,
        counted,
      },
      username: users.username,
      address: users.address,
      given: payoutAddresses.address,
      settled: settledShares.address,
    })
    .from(credits)
    .innerJoin(users, eq(users.id, userId))
    .leftJoin(payoutAddresses, eq(payoutAddresses.userId, users.id))
    .leftJoin(settledShares, eq(settledShares.userId, users.id))
    .orderBy(claimedAt, userId, sql`${missionId} collate "C"`);
  const creditOf = ({ claim }: (typeof rows)[number]): Credit => ({
    ...claim,
    credited: claim.counted,
  });
  const [all, pool] = [sumOf(rows.map(creditOf)), poolOf(contest)];
  const sums = new Map<string, CreditSum>();
  // A claim pays what it adds to its owner's share, so that each person is rounded only once.
  return rows.map((row) => {
    const { claim, given, settled, ...owner } = row;
    const before = sums.get(claim.userId) ?? sumOf([]);
    const after = sumOf([creditOf(row)], before);
    sums.set(claim.userId, after);
    const share = shareOf(after, all, pool) - shareOf(before, all, pool);
    return { ...claim, ...owner, payoutAddress: settled ?? given, share };
  });
}

/** What the organiser owes each person, largest first. */
export function payoutsOf(entries: LedgerEntry[], currency: string): PrizePayout[] {
  const owed = new Map<string, PrizePayout>();
  for (const { userId, username, status, payoutAddress: address, share } of entries) {
    if (share === 0n) continue;
    const amount = share + (owed.get(userId)?.amount ?? 0n);
    owed.set(userId, { userId, username, status, address, amount, currency, givenLateAt: null });
  }
  return [...owed.values()].sort((a, b) => Number(b.amount - a.amount));
}

/** The least that the pool may become: shrinking it must make nobody's share smaller. */
export async function readLeastPool(db: Db, contest: ContestRow): Promise<number> {
  const rows = await db
    .select({ total: sum(missionClaims.prizeCredited) })
    .from(missionClaims)
    .where(isNull(missionClaims.voidReason));
  return Math.min(readPageTexts(contest).prize_total, Number(onlyRow(rows).total));
}

/** Whatever changes the pool, a credit or who is owed one takes turns, across replicas. */
export function lockPrizeLedger(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'prize-ledger');
}
