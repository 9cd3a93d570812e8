import { and, eq } from 'drizzle-orm';
import { said } from '#domain/language/t.ts';
import type { Db } from '#server/platform/db/database.ts';
import { demoContracts, missionClaims } from './tables.ts';

const MOVED = {
  prizeCredited: 0,
  isHeld: false,
  isFirm: false,
  githubId: null,
  prizeNote: said('An organiser moved this prize to another account.'),
};

/**
 * Each claim ends up in both accounts, so that neither can claim it again. Its credit moves, and its
 * BP stay with the wallet that got them. Hold the prize ledger's lock.
 */
export async function moveClaims(tx: Db, fromId: string, toId: string): Promise<void> {
  const claimsOf = (userId: string) =>
    tx.select().from(missionClaims).where(eq(missionClaims.userId, userId));
  const own = await claimsOf(toId);
  for (const { userId, bp, claimedAt, ...claim } of await claimsOf(fromId)) {
    // Another GitHub account earned that. One claim cannot hold two credits.
    if (own.some((one) => one.missionId === claim.missionId && one.prizeCredited > 0)) continue;
    const old = and(eq(missionClaims.userId, fromId), eq(missionClaims.missionId, claim.missionId));
    await tx.update(missionClaims).set(MOVED).where(old);
    await tx
      .insert(missionClaims)
      .values({ ...claim, userId: toId, bp: 0n, claimedAt })
      .onConflictDoUpdate({ target: [missionClaims.userId, missionClaims.missionId], set: claim });
  }
  if (await tx.$count(demoContracts, eq(demoContracts.userId, toId))) return;
  await tx.update(demoContracts).set({ userId: toId }).where(eq(demoContracts.userId, fromId));
}
