import { setTimeout as delay } from 'node:timers/promises';
import { HOUR, MINUTE, SECOND } from '#domain/time.ts';
import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';
import { type Header, readHeader } from './blocks.ts';
import { addCheckpoint, type Checkpoint, commitFrom, readCheckpoints } from './checkpoints.ts';
import { hasRoom } from './endpoints.ts';
import { eventsIn, type Mirror } from './events.ts';
import { createGapFinder, findHistory, ifServed } from './history.ts';
import { IndexerBehindError } from './outage.ts';
import { QUOTA_WINDOW, SHARE } from './quota.ts';
import { createLogReader, RECENT_BLOCKS, type Stretch } from './read-logs.ts';
import { correct, findDifferences, readOpenGaps } from './reconcile.ts';
import { findFork, hasLostBlocks, rewind } from './reorg.ts';
import { historyGaps } from './tables.ts';

/** Indexes up to the chain's head as it is when called. */
export type CatchUp = () => Promise<void>;

/** Public nodes keep the state of 128 blocks. */
const FRESH_BLOCKS = 32;
/** With half of the quota spent, a backlog is read at this share of its rate. */
const BACKLOG_PACE = 0.3;
const LONGEST_WAIT = 15 * SECOND;

/**
 * Mirrors the contracts' events into the database.
 *
 * 1. Events and their checkpoint commit together, so a restart neither skips nor repeats any.
 * 2. A stretch is kept only if it continues the last checkpoint. If not, the mirrors are rewound.
 * 3. Blocks are passed over only when no node has them. That is recorded as a gap.
 * 4. The mirrors are compared with the contracts at the start, hourly, and after a gap or a skim.
 *    If they differ after a skim, it is read again block by block. Otherwise they are corrected.
 */
export function createIndexer(
  services: Services,
  mirrors: readonly Mirror[],
  closing?: AbortSignal,
): CatchUp {
  const { db, chain, wallClock, log } = services;
  const readLogs = createLogReader(chain);
  const findGapEnd = createGapFinder(chain);
  let skim: { after: Checkpoint | undefined } | undefined;
  let isWary = false;
  let comparesAt = 0;

  const readLast = async (): Promise<Checkpoint | undefined> => (await readCheckpoints(db, 1))[0];
  const after = (last: Checkpoint | undefined): number =>
    last ? last.number + 1 : chain.deployment.firstBlock;

  async function readTip(): Promise<Header> {
    const latest = await readHeader(chain, 'latest');
    const known = chain.head.floor() ?? 0;
    const tip = known > latest.number ? await ifServed(readHeader(chain, known)) : null;
    chain.head.raise(latest.number);
    return tip ?? latest;
  }

  async function passGap(last: Checkpoint | undefined, failure: unknown): Promise<void> {
    const next = await readHeader(chain, await findGapEnd(failure, after(last)));
    const minedAt = new Date(next.minedAt);
    await commitFrom(db, last, async (tx) => {
      await addGap(tx, last, next);
      await addCheckpoint(tx, { number: next.number - 1, hash: next.parentHash, minedAt });
    });
    comparesAt = 0;
  }

  async function addGap(tx: Db, last: Checkpoint | undefined, next: Header): Promise<void> {
    const blocks = { fromBlock: after(last), toBlock: next.number - 1 };
    const times = { since: last?.minedAt, until: new Date(next.minedAt) };
    await tx
      .insert(historyGaps)
      .values({ ...blocks, ...times })
      .onConflictDoNothing();
    log.warn(blocks, 'No node has these blocks any more. Going on after them');
  }

  async function keep(last: Checkpoint | undefined, stretch: Stretch): Promise<void> {
    const { number, hash, minedAt } = stretch.last;
    const events = eventsIn(stretch.logs);
    await commitFrom(db, last, async (tx) => {
      await addCheckpoint(tx, { number, hash, minedAt: new Date(minedAt) });
      if (events.length > 0) for (const mirror of mirrors) await mirror.apply?.(tx, events);
      for (const mirror of mirrors) await mirror.applyTransfers?.(tx, stretch.transfers);
    });
  }

  async function advance(last: Checkpoint | undefined, tip: Header): Promise<void> {
    const { points, staking, attestation } = chain.deployment;
    const question = { contracts: [points, staking, attestation], from: after(last), tip, isWary };
    const stretch = await readLogs(question).catch((failure) => passGap(last, failure));
    if (!stretch) return;
    const parent =
      stretch.parentHash ?? (last && (await ifServed(readHeader(chain, last.number)))?.hash);
    if (last && parent && parent !== last.hash) {
      const fork = await findFork(services, tip);
      if (fork?.hash === last.hash) throw new Error(`The nodes disagree on block ${last.number}.`);
      return rewind(services, mirrors, last, fork);
    }
    await keep(last, stretch);
    if (!stretch.parentHash) [skim, comparesAt] = [skim ?? { after: last }, 0];
    if (tip.number - stretch.last.number > RECENT_BLOCKS && !hasRoom(chain, SHARE.backlog)) {
      await delay((stretch.requests * QUOTA_WINDOW) / (chain.quota * BACKLOG_PACE));
    }
  }

  /** Resolves to how many blocks it was behind. */
  async function reachHead(): Promise<number> {
    const tip = await readTip();
    let last = await readLast();
    const behind = tip.number + 1 - after(last);
    if (last && last.number >= tip.number && last.hash !== tip.hash) {
      if (last.number > tip.number && !(await hasLostBlocks(chain, tip, last))) return 0;
      const fork = await findFork(services, tip);
      if (fork?.hash === last.hash) return 0;
      await rewind(services, mirrors, last, fork);
    }
    for (last = await readLast(); after(last) <= tip.number; last = await readLast()) {
      // A job under way may finish its few blocks, but no backlog holds up a shutdown.
      if (closing?.aborted && tip.number - after(last) > FRESH_BLOCKS)
        throw new IndexerBehindError();
      await advance(last, tip);
    }
    return behind;
  }

  async function compare(): Promise<void> {
    const last = await readLast();
    if (!last) return;
    const differences = await findDifferences(services, mirrors, last);
    if (differences.length > 0 && skim && (await readOpenGaps(db)).length === 0) {
      const from = after(skim.after);
      const { receipts } = await findHistory(chain, from, last.number);
      if (receipts === from) {
        log.warn('The node’s logs were incomplete. Reading those blocks again, one by one');
        await rewind(services, mirrors, last, skim.after);
        [skim, isWary, comparesAt] = [undefined, true, 0];
        return run();
      }
      // The node had dropped those blocks, and answered as if they held no logs.
      await addGap(db, skim.after, await readHeader(chain, Math.min(receipts, last.number)));
    }
    await correct(services, mirrors, last, differences);
    [skim, isWary, comparesAt] = [undefined, false, wallClock.now() + HOUR];
  }

  async function run(): Promise<void> {
    let behind = await reachHead();
    if (comparesAt > wallClock.now()) return;
    while (behind > FRESH_BLOCKS) behind = await reachHead();
    await compare().catch((err) => {
      comparesAt = wallClock.now() + MINUTE;
      log.warn({ err }, 'Could not compare the mirror with the contracts');
    });
  }

  // Everyone who asks before a run begins is served by that one.
  let next: Promise<void> | undefined;
  let startedAt = -Infinity;
  return () => {
    const mine: Promise<void> =
      next ??
      services
        .exclusively('indexer', async () => {
          // However many ask, the node is asked for its head only so often.
          const wait = startedAt + chain.sharedFor / 2 - performance.now();
          if (wait > 0) await delay(wait);
          [next, startedAt] = [undefined, performance.now()];
          return run();
        })
        .finally(() => {
          if (next === mine) next = undefined;
        });
    next = mine;
    return mine;
  };
}

/** For requests and jobs, which cannot wait out a long backlog. The indexer goes on without them. */
export function promptly(catchUp: CatchUp): CatchUp {
  return () =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new IndexerBehindError()), LONGEST_WAIT);
      catchUp()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
}
