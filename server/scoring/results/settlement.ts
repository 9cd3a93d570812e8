import { eq, getTableColumns } from 'drizzle-orm';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { PrizePayout } from './prize-ledger.ts';
import { type Sheet, settledShares, settlements } from './tables.ts';

/** Rows to one statement, well within PostgreSQL's limit on parameters. */
const BATCH = 1000;

export async function readSettledAt(db: Db): Promise<Date | undefined> {
  const [settlement] = await db.select({ at: settlements.settledAt }).from(settlements);
  return settlement?.at;
}

export async function saveSettlement(
  tx: Db,
  { sheets, payouts }: { sheets: Sheet[]; payouts: PrizePayout[] },
  now: number,
): Promise<void> {
  await tx.insert(settlements).values({ settledAt: new Date(now), sheets });
  for (let at = 0; at < payouts.length; at += BATCH) {
    await tx.insert(settledShares).values(payouts.slice(at, at + BATCH));
  }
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
    .select({ ...getTableColumns(settledShares), username: users.username })
    .from(settledShares)
    .innerJoin(users, eq(users.id, settledShares.userId))
    .orderBy(settledShares.givenLateAt, users.serial);
}
