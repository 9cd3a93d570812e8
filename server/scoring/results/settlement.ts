import type { Db } from '#server/platform/db/database.ts';
import { settlements } from './tables.ts';

export async function readSettledAt(db: Db): Promise<Date | undefined> {
  const [settlement] = await db.select({ at: settlements.settledAt }).from(settlements);
  return settlement?.at;
}
