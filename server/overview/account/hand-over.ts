import { updateBuilder } from '#server/building/builders/whitelist.ts';
import type { HandOver } from '#server/people/profiles/accounts.ts';
import { handOverDraws } from '#server/points/faucet/hand-over.ts';
import { moveAwards } from '#server/scoring/awards/shares.ts';
import { handOverClaims } from '#server/scoring/missions/hand-over.ts';
import { handOverShares } from '#server/scoring/results/settlement.ts';
import { handOverParts } from '../admin/ban-parts.ts';

/**
 * Only what holds for the wallet: what it was paid, so that it is not paid again, and its closed
 * pool, which backers must be able to unstake from and which keeps it from joining again.
 */
export const handOverWallet: HandOver = async (tx, fromId, toId) => {
  await updateBuilder(tx, fromId, { userId: toId, hasMoved: false });
  await handOverDraws(tx, fromId, toId);
  await handOverParts(tx, fromId, toId);
  await handOverClaims(tx, fromId, toId);
  await handOverShares(tx, fromId, toId);
  await moveAwards(tx, fromId, toId);
};
