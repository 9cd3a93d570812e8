import type { Db } from '../db/database.ts';
import type { Connection } from './connect.ts';
import { gasFloors } from './tables.ts';

/** Call it after sending. Only a sender finds the node's minimum, and every process must know it. */
export async function saveGasFloor(db: Db, { gasPrice }: Connection): Promise<void> {
  const price = gasPrice.floor() ?? 0n;
  if (price === (await readGasFloor(db))) return;
  const row = { price };
  await db.insert(gasFloors).values(row).onConflictDoUpdate({ target: gasFloors.id, set: row });
}

export async function readGasFloor(db: Db): Promise<bigint> {
  return (await db.select().from(gasFloors))[0]?.price ?? 0n;
}
