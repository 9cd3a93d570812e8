import type { Db } from '#server/platform/db/database.ts';
import type { Sheet } from './tables.ts';
import { settlements } from './tables.ts';

export async function readSettledAt(db: Db): Promise<Date | undefined> {
  const [settlement] = await db.select({ at: settlements.settledAt }).from(settlements);
  return settlement?.at;
}

export async function saveSettlement(tx: Db, sheets: Sheet[], now: number): Promise<void> {
  await tx.insert(settlements).values({ settledAt: new Date(now), sheets });
}
