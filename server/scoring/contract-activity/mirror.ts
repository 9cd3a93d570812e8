import { gt } from 'drizzle-orm';
import type { Mirror } from '#server/platform/chain/events.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { keepTransfers } from './keep-transfers.ts';
import { contractCallers, contractScans, gasTransfers } from './tables.ts';

/** Keeps a scan from committing in the middle of a rewind. */
export function lockActivity(tx: Db): Promise<void> {
  return lockUntilCommit(tx, 'activity-rows');
}

export const activityMirror: Mirror = {
  applyTransfers: keepTransfers,

  async rewind(tx, block) {
    await lockActivity(tx);
    await tx.delete(contractCallers).where(gt(contractCallers.block, block));
    await tx.delete(gasTransfers).where(gt(gasTransfers.block, block));
    // A scan that starts after the fork looks for its first block again.
    await tx.delete(contractScans).where(gt(contractScans.firstBlock, block + 1));
    await tx
      .update(contractScans)
      .set({ nextBlock: block + 1 })
      .where(gt(contractScans.nextBlock, block));
  },
};
