import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { faucetDraws } from './tables.ts';

export async function handOverDraws(tx: Db, fromId: string, userId: string): Promise<void> {
  await tx.update(faucetDraws).set({ userId }).where(eq(faucetDraws.userId, fromId));
}
