import { eq } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { demoContracts, excludedGithubAccounts, missionClaims } from './tables.ts';

export async function handOverClaims(tx: Db, fromId: string, userId: string): Promise<void> {
  for (const table of [missionClaims, demoContracts, excludedGithubAccounts]) {
    await tx.update(table).set({ userId }).where(eq(table.userId, fromId));
  }
}
