import { desc, eq, getTableColumns, sql } from 'drizzle-orm';
import type { PageTexts } from '#domain/contest/page-texts.ts';
import type { Status } from '#domain/scoring/status.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { markSettled } from '../awards/shares.ts';
import { missionClaims } from '../missions/tables.ts';
import type { LedgerEntry, PrizePayout } from './prize-ledger.ts';
import { shownStatus } from './status.ts';
import {
  payoutAddresses,
  prizePayments,
  type Sheet,
  settledShares,
  settlements,
} from './tables.ts';

export type Settlement = typeof settlements.$inferSelect;

/** What settling would freeze. */
export interface Draft {
  sheets: Sheet[];
  entries: LedgerEntry[];
  payouts: PrizePayout[];
  statuses: Record<string, Status>;
}

/** Rows to one statement, well within PostgreSQL's limit on parameters. */
export const BATCH = 1000;

/** 0 until the results are settled. */
export const latestVersion = sql<number>`(select coalesce(max(settled.id), 0) from ${settlements} settled)`;

/** Of the first version. */
export async function readSettledAt(db: Db): Promise<Date | undefined> {
  const [first] = await db
    .select({ at: settlements.settledAt })
    .from(settlements)
    .where(eq(settlements.id, 1));
  return first?.at;
}

/** The version that holds. */
export async function readSettlement(db: Db): Promise<Settlement | undefined> {
  const [latest] = await db.select().from(settlements).orderBy(desc(settlements.id)).limit(1);
  return latest;
}

/** Oldest first. */
export function readVersions(db: Db): Promise<Settlement[]> {
  return db.select().from(settlements).orderBy(settlements.id);
}

/** Adds the next version. Take `lockPrizeLedger` first. */
export async function saveSettlement(
  tx: Db,
  { sheets, entries, payouts, statuses }: Draft,
  reason: string | undefined,
  now: number,
): Promise<void> {
  const id = 1 + (await tx.$count(settlements));
  await tx
    .insert(settlements)
    .values({ id, settledAt: new Date(now), sheets, statuses, reason: reason || null });
  await tx.delete(settledShares);
  for (let at = 0; at < payouts.length; at += BATCH) {
    await tx.insert(settledShares).values(payouts.slice(at, at + BATCH));
  }
  const counted = entries.map(({ userId, missionId, counted }) => [userId + missionId, counted]);
  const byClaim = sql`${JSON.stringify(Object.fromEntries(counted))}::text::jsonb`;
  const key = sql`(${missionClaims.userId}::text || ${missionClaims.missionId})`;
  await tx.update(missionClaims).set({ settledCredit: sql`((select ${byClaim}) ->> ${key})::int` });
  await markSettled(tx, entries);
}

/** Where a wallet's claims go, so must what it is owed and was paid, or an amendment would pay it again. */
export async function handOverShares(tx: Db, fromId: string, userId: string): Promise<void> {
  await tx.update(settledShares).set({ userId }).where(eq(settledShares.userId, fromId));
  await tx.update(prizePayments).set({ userId }).where(eq(prizePayments.userId, fromId));
  await tx.update(payoutAddresses).set({ userId }).where(eq(payoutAddresses.userId, fromId));
}

export async function readSettledShare(
  db: Db,
  userId: string,
): Promise<typeof settledShares.$inferSelect | undefined> {
  const [share] = await db.select().from(settledShares).where(eq(settledShares.userId, userId));
  return share;
}

/** Under today's usernames, by which the contacts are listed. Late addresses come as they were given. */
export function readSettledPayouts(db: Db): Promise<PrizePayout[]> {
  return db
    .select({ ...getTableColumns(settledShares), username: users.username, status: shownStatus })
    .from(settledShares)
    .innerJoin(users, eq(users.id, settledShares.userId))
    .orderBy(settledShares.givenLateAt, users.serial);
}

/** The page goes on showing the prize that was settled, so none of these may change. */
export async function settledPrizeChanges(
  db: Db,
  before: PageTexts,
  after: PageTexts,
): Promise<(keyof PageTexts)[]> {
  if (!(await readSettledAt(db))) return [];
  const keys = ['prize_total', 'prize_unit', 'prize_currency'] as const;
  return keys.filter((key) => before[key] !== after[key]);
}
