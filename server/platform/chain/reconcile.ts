import { eq, gt, isNull } from 'drizzle-orm';
import { zeroHash } from 'viem';
import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';
import { readHeader } from './blocks.ts';
import { type Checkpoint, commitFrom } from './checkpoints.ts';
import type { ChainEvent, Difference, Mirror } from './events.ts';
import { stateAt } from './read-together.ts';
import { corrections, historyGaps } from './tables.ts';

/** After every real log of the block. */
const FIRST_PLACE = 1_000_000;

export function readOpenGaps(db: Db): Promise<(typeof historyGaps.$inferSelect)[]> {
  const { mendedInBlock, fromBlock } = historyGaps;
  return db.select().from(historyGaps).where(isNull(mendedInBlock)).orderBy(fromBlock);
}

/** Nodes keep the state of recent blocks only, so `at` must be near the head. */
export async function findDifferences(
  { db, chain }: Services,
  mirrors: readonly Mirror[],
  at: Checkpoint,
): Promise<Difference[]> {
  const found: Difference[] = [];
  for (const mirror of mirrors) {
    found.push(
      ...((await mirror.compare?.(db, stateAt(chain, at.number), chain.deployment)) ?? []),
    );
  }
  const { hash } = await readHeader(chain, at.number);
  if (hash !== at.hash) throw new Error(`Block ${at.number} was replaced while it was compared.`);
  return found;
}

/**
 * Gives the mirrors each difference as an event of block `at` with no transaction, so that a reorg
 * takes it back like any other. After a gap, an unstake is dated at the gap's end and all else at
 * its start: a stake then counts towards standings that closed in between.
 */
export function correct(
  { db, clock, log }: Services,
  mirrors: readonly Mirror[],
  at: Checkpoint,
  differences: Difference[],
): Promise<void> {
  return commitFrom(db, at, async (tx) => {
    const gaps = await readOpenGaps(tx);
    const foundAt = new Date(clock.now());
    const until = gaps.at(-1)?.until ?? at.minedAt ?? foundAt;
    const since = gaps[0]?.since ?? until;
    if (gaps.length > 0) {
      const isOpen = isNull(historyGaps.mendedInBlock);
      await tx.update(historyGaps).set({ mendedInBlock: at.number }).where(isOpen);
    }
    if (differences.length === 0) return;

    const earlier = await tx.$count(corrections, eq(corrections.block, at.number));
    const events = differences.map(({ note: _, ...event }, place) => ({
      ...event,
      blockNumber: BigInt(at.number),
      logIndex: FIRST_PLACE + earlier + place,
      transactionHash: zeroHash,
      minedAt: event.eventName === 'Unstaked' ? until : since,
    }));
    for (const mirror of mirrors) await mirror.apply?.(tx, events as ChainEvent[]);
    for (const { note } of differences) {
      await tx.insert(corrections).values({ block: at.number, foundAt, note });
    }
    log.warn({ block: at.number, count: events.length }, 'Corrected the mirror of the chain');
  });
}

export async function rewindCorrections(tx: Db, block: number): Promise<void> {
  await tx.delete(corrections).where(gt(corrections.block, block));
  await tx.delete(historyGaps).where(gt(historyGaps.toBlock, block));
  const isLost = gt(historyGaps.mendedInBlock, block);
  await tx.update(historyGaps).set({ mendedInBlock: null }).where(isLost);
}
