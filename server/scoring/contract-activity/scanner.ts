import { and, eq, inArray, isNotNull, isNull, lte, type SQL, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { INDEX_WEEKS } from '#domain/build-index.ts';
import { DAY, WEEK } from '#domain/time.ts';
import { projectContracts } from '#server/building/projects/tables.ts';
import { readHeader } from '#server/platform/chain/blocks.ts';
import { type Checkpoint, readCheckpoints } from '#server/platform/chain/checkpoints.ts';
import { hasRoom } from '#server/platform/chain/endpoints.ts';
import { createGapFinder, ifServed } from '#server/platform/chain/history.ts';
import { SHARE } from '#server/platform/chain/quota.ts';
import { createLogReader, RECENT_BLOCKS } from '#server/platform/chain/read-logs.ts';
import { checkpoints } from '#server/platform/chain/tables.ts';
import { notify } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { firstReadableSince, skipToCreation } from './first-block.ts';
import { lockActivity } from './mirror.ts';
import { readCalls } from './read-calls.ts';
import { contractCallers, contractScans } from './tables.ts';

/**
 * Reads the callers of verified contracts, or only of these projects', up to the indexer's block.
 * Resolves to false if it was stopped, overtaken by a reorg or short of quota before it got there.
 */
export type ScanActivity = (options?: {
  projectIds?: number[];
  stopping?: AbortSignal;
}) => Promise<boolean>;

const CONTRACTS_A_READ = 100;

/** Contracts that are read up to the same block share their requests. */
interface Group {
  nextBlock: number;
  contracts: Address[];
  /** The block before the next group's. */
  to?: number;
}

/**
 * It follows the indexer, and never makes it wait for the chain.
 *
 * 1. Callers commit with their contract's place, so a restart neither skips nor repeats any.
 * 2. They commit only under a checkpoint that the chain had after they were read and that the
 *    indexer still holds. So whenever they are reorged away, the indexer rewinds them.
 * 3. Groups advance a range each in turn, so that a backfill holds up no contract that is up to
 *    date. Of backfills only the oldest moves, until it meets the next: from there they share requests.
 * 4. It gives way long before the node's quota is spent, and a backfill first.
 */
export function createScanner({ db, chain, exclusively }: Services): ScanActivity {
  const readLogs = createLogReader(chain);
  const findGapEnd = createGapFinder(chain);

  const verified = (projectIds?: number[]): SQL | undefined =>
    and(
      isNotNull(projectContracts.verifiedAt),
      projectIds && inArray(projectContracts.projectId, projectIds),
    );

  /** Null if the node has just dropped that block. The scan then finds its start again. */
  async function timeOf(block: number): Promise<Date | null> {
    const seen = [...chain.headers.values()].find(({ number }) => number === block);
    const header = seen ?? (await ifServed(readHeader(chain, block)));
    return header && new Date(header.minedAt);
  }

  async function enrol(anchor: Checkpoint, projectIds?: number[]): Promise<void> {
    const unscanned = await db
      .select({ contract: projectContracts.address, verifiedAt: projectContracts.verifiedAt })
      .from(projectContracts)
      .leftJoin(contractScans, eq(contractScans.contract, projectContracts.address))
      .where(and(verified(projectIds), isNull(contractScans.contract)));
    const starts = new Map<number, number>();
    for (const { contract, verifiedAt } of unscanned) {
      const since = Math.floor((Number(verifiedAt) - INDEX_WEEKS * WEEK) / DAY) * DAY;
      const start = starts.get(since) ?? (await firstReadableSince(chain, since, anchor.number));
      starts.set(since, start);
      const firstBlock = await skipToCreation(chain, contract, start, anchor.number);
      const countsFrom = await timeOf(Math.min(firstBlock, anchor.number));
      const scan = { contract, firstBlock, nextBlock: firstBlock, countsFrom };
      await db.insert(contractScans).values(scan).onConflictDoNothing();
    }
  }

  function groupsBehind(block: number, projectIds?: number[]): Promise<Group[]> {
    const contracts = sql<
      Address[]
    >`json_agg(${contractScans.contract} order by ${contractScans.contract})`;
    return db
      .select({ nextBlock: contractScans.nextBlock, contracts })
      .from(contractScans)
      .innerJoin(projectContracts, eq(projectContracts.address, contractScans.contract))
      .where(and(verified(projectIds), lte(contractScans.nextBlock, block)))
      .groupBy(contractScans.nextBlock)
      .then((groups) => groups.flatMap(inParts));
  }

  /** Callers in blocks that no node has any more are lost. */
  async function passGap(group: Group, failure: unknown, anchor: Checkpoint): Promise<void> {
    const nextBlock = Math.min(await findGapEnd(failure, group.nextBlock), anchor.number + 1);
    const stuck = and(
      inArray(contractScans.contract, group.contracts),
      eq(contractScans.nextBlock, group.nextBlock),
    );
    const start = { firstBlock: nextBlock, countsFrom: await timeOf(nextBlock) };
    const isUnread = eq(contractScans.firstBlock, group.nextBlock);
    await db.update(contractScans).set(start).where(and(stuck, isUnread));
    await db.update(contractScans).set({ nextBlock }).where(stuck);
  }

  /** Resolves to false if the chain has left the anchor. */
  async function advance(
    { nextBlock, contracts, to }: Group,
    anchor: Checkpoint,
  ): Promise<boolean> {
    const group = { contracts, nextBlock };
    const stretch = await readLogs({ contracts, from: nextBlock, to, tip: anchor }).catch(
      (failure) => passGap(group, failure, anchor),
    );
    if (!stretch) return true;
    const read = await readCalls(chain, stretch);
    const { hash } = await readHeader(chain, anchor.number);
    if (hash !== anchor.hash) return false;

    return db.transaction(async (tx) => {
      await lockActivity(tx);
      if ((await tx.$count(checkpoints, eq(checkpoints.hash, anchor.hash))) === 0) return false;
      const { contract } = contractScans;
      const moved = await tx
        .update(contractScans)
        .set({ nextBlock: read.lastBlock + 1 })
        .where(and(inArray(contract, contracts), eq(contractScans.nextBlock, nextBlock)))
        .returning({ contract });
      if (moved.length === 0 || read.calls.length === 0) return true;
      await tx.insert(contractCallers).values(read.calls).onConflictDoNothing();
      await notify(tx, 'chain');
      return true;
    });
  }

  return async ({ projectIds, stopping } = {}) => {
    const [goal] = await readCheckpoints(db, 1);
    if (!goal) return false;
    while (!stopping?.aborted) {
      const outcome = await exclusively('activity-scan', async () => {
        const [anchor] = await readCheckpoints(db, 1);
        if (!anchor || anchor.number < goal.number) return 'reorged';
        if (!hasRoom(chain, SHARE.reads)) return 'waiting';
        await enrol(anchor, projectIds);
        const groups = await groupsBehind(anchor.number, projectIds);
        if (groups.every(({ nextBlock }) => nextBlock > goal.number)) return 'done';
        const due = dueAmong(groups, anchor.number, hasRoom(chain, SHARE.backlog));
        if (due.every(({ nextBlock }) => nextBlock > goal.number)) return 'waiting';
        const failures: unknown[] = [];
        for (const group of due) {
          const isAnchored = await advance(group, anchor).catch((error) => failures.push(error));
          if (!isAnchored) return 'reorged';
        }
        if (failures.length > 0) throw failures[0];
        return 'advanced';
      });
      if (outcome !== 'advanced') return outcome === 'done';
    }
    return false;
  };
}

function dueAmong(groups: Group[], head: number, mayBackfill: boolean): Group[] {
  const [oldest, next] = [...new Set(groups.map(({ nextBlock }) => nextBlock))].sort(
    (a, b) => a - b,
  );
  return groups.flatMap((group) => {
    if (head - group.nextBlock <= RECENT_BLOCKS) return group;
    return mayBackfill && group.nextBlock === oldest ? { ...group, to: next && next - 1 } : [];
  });
}

function inParts({ nextBlock, contracts }: Group): Group[] {
  return Array.from({ length: Math.ceil(contracts.length / CONTRACTS_A_READ) }, (_, part) => ({
    nextBlock,
    contracts: contracts.slice(part * CONTRACTS_A_READ, (part + 1) * CONTRACTS_A_READ),
  }));
}
