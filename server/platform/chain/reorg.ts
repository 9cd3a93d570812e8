import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from '../services.ts';
import { type Header, readHeader } from './blocks.ts';
import {
  addCheckpoint,
  type Checkpoint,
  commitFrom,
  dropCheckpointsAfter,
  readCheckpoints,
} from './checkpoints.ts';
import type { Connection } from './connect.ts';
import type { Mirror } from './events.ts';
import { pausesFor } from './lag.ts';
import { UnservedError } from './outage.ts';
import { RECENT_BLOCKS } from './read-logs.ts';
import { rewindCorrections } from './reconcile.ts';

/** A head below our checkpoint is that of a machine that lags, unless it stays where it is. */
export async function hasLostBlocks(
  chain: Connection,
  tip: Header,
  last: Checkpoint,
): Promise<boolean> {
  // A node of our own never lags.
  if (chain.sharedFor === 0) return true;
  if (last.number - tip.number > RECENT_BLOCKS) {
    throw new UnservedError(`the blocks after ${tip.number}, which were indexed`, 'absent');
  }
  for (const pause of pausesFor(chain)) {
    await delay(pause);
    if ((await readHeader(chain, 'latest')).hash !== tip.hash) return false;
  }
  return true;
}

/** The newest checkpoint that the chain still has. Only another hash shows that one is gone. */
export async function findFork(
  { db, chain }: Services,
  tip: Header,
): Promise<Checkpoint | undefined> {
  const reached = (await readCheckpoints(db)).filter(({ number }) => number <= tip.number);
  for (const checkpoint of reached) {
    try {
      if ((await readHeader(chain, checkpoint.number)).hash === checkpoint.hash) return checkpoint;
    } catch (error) {
      // No reorg reaches a block that is old enough to be pruned.
      if (error instanceof UnservedError && error.why === 'pruned') return checkpoint;
      throw error;
    }
  }
  return undefined;
}

/** Without a checkpoint to go back `to`, everything is undone. */
export function rewind(
  { db, chain }: Services,
  mirrors: readonly Mirror[],
  last: Checkpoint,
  to: Checkpoint | undefined,
): Promise<void> {
  chain.head.forget();
  const block = to?.number ?? -1;
  return commitFrom(db, last, async (tx) => {
    for (const mirror of mirrors) await mirror.rewind(tx, block);
    await rewindCorrections(tx, block);
    await dropCheckpointsAfter(tx, block);
    if (to) await addCheckpoint(tx, to);
  });
}
