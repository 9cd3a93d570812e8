import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import type { Db } from '#server/platform/db/database.ts';
import { findVouching } from '../onboarding/attestations.ts';
import { builders } from './tables.ts';
import { addBuilders, updateBuilder } from './whitelist.ts';

const CLOSED = { banned: true, hasLeft: true, hasMoved: true };
const OPEN = { banned: false, hasLeft: false, hasMoved: false };

/**
 * A pool is keyed by a wallet, so the old one closes and another opens. A GitHub account attests
 * only once, so someone who had attested but not joined is put on the whitelist too.
 * Call it while the old account has its GitHub link, and `orderPoolSync` afterwards.
 */
export async function moveBuilder(
  tx: Db,
  from: { id: string; address: Address | null },
  to: { id: string; address: Address },
  now: number,
): Promise<void> {
  const [old] = await tx.select().from(builders).where(eq(builders.userId, from.id));
  const isAttested = (await findVouching(tx, from.id))?.holder === from.address;
  if (old ? old.hasLeft : !isAttested) return;
  const {
    weeklyScores = [],
    buildIndex = 0,
    activeScore = 0,
    joinedAt = new Date(now),
  } = old ?? {};
  const place = { ...OPEN, weeklyScores, buildIndex, activeScore, joinedAt };
  if (!(await updateBuilder(tx, to.id, place))) {
    await addBuilders(tx, [{ userId: to.id, address: to.address, weeklyScores, joinedAt }]);
    await updateBuilder(tx, to.id, place);
  }
  await updateBuilder(tx, from.id, { ...CLOSED, weeklyScores: [], buildIndex: 0, activeScore: 0 });
}
