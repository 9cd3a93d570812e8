import { LimitExceededRpcError, numberToHex, zeroAddress } from 'viem';
import { fromAnyNode, type Request } from './any-node.ts';
import { readBlockLogs, readHeader } from './blocks.ts';
import type { Connection } from './connect.ts';
import { UnservedError } from './outage.ts';
import { RECENT_BLOCKS } from './read-logs.ts';

/** The first block up to `to` of which `holds` is true, or `to + 1`. It must stay true from there. */
export async function firstBlockWhere(
  from: number,
  to: number,
  holds: (block: number) => Promise<boolean>,
): Promise<number> {
  let [before, first] = [from - 1, to + 1];
  // Usually it holds from the start.
  for (let block = from; first - before > 1; block = Math.floor((before + first) / 2)) {
    if (await holds(block)) first = block;
    else before = block;
  }
  return first;
}

/** Null if the nodes answer, and do not have it. */
export function ifServed<Answer>(question: Promise<Answer>): Promise<Answer | null> {
  return question.catch((error) => {
    if (error instanceof UnservedError) return null;
    throw error;
  });
}

export async function hasReceipts(
  chain: Connection,
  block: number,
  pauses?: number[],
): Promise<boolean> {
  const header = await ifServed(readHeader(chain, block, pauses));
  return header !== null && (await ifServed(readBlockLogs(chain, header, pauses))) !== null;
}

/** The oldest blocks from `from` on whose receipts and logs some node has, or `head + 1`. */
export async function findHistory(
  chain: Connection,
  from: number,
  head: number,
): Promise<{ receipts: number; logs: number }> {
  async function hasLogs(block: number): Promise<boolean> {
    const at = numberToHex(block);
    const filter = { address: zeroAddress, fromBlock: at, toBlock: at };
    const ask = (request: Request) =>
      request({ method: 'eth_getLogs', params: [filter] }).catch((error) => {
        // This is also how public nodes say that they serve no logs.
        if (error instanceof LimitExceededRpcError) return null;
        throw error;
      });
    const isServed = (await ifServed(fromAnyNode(chain, 'logs', ask, []))) !== null;
    // Some answer with no logs for a block that they have dropped.
    return isServed && (await ifServed(readHeader(chain, block, [0]))) !== null;
  }

  const logs = await firstBlockWhere(from, head, hasLogs);
  return {
    logs,
    receipts: await firstBlockWhere(from, head, (block) => hasReceipts(chain, block, [0])),
  };
}

/** How often the same block must be missed before it counts as gone, by what the nodes said. */
const MISSES = { pruned: 1, absent: 3, unsure: 30 };

/** Given the failure to read a block, resolves to where history resumes, or throws it again. */
export type FindGapEnd = (failure: unknown, from: number) => Promise<number>;

export function createGapFinder(chain: Connection): FindGapEnd {
  const misses = new Map<number, number>();
  return async (failure, from) => {
    if (!(failure instanceof UnservedError)) throw failure;
    if (misses.size > 1000) misses.clear();
    misses.set(from, (misses.get(from) ?? 0) + 1);
    if (Number(misses.get(from)) < MISSES[failure.why]) throw failure;

    const head = (await readHeader(chain, 'latest')).number;
    // A recent block that has a header and no receipts is on a machine that lags.
    const isRecent = failure.why !== 'pruned' && head - from <= RECENT_BLOCKS;
    if (isRecent && (await ifServed(readHeader(chain, from)))) throw failure;
    const { logs, receipts } = await findHistory(chain, from, head);
    // Logs that are served from the very block that could not be read have been tried.
    const oldest = logs > from ? Math.min(logs, receipts) : receipts;
    // A machine that lagged may have got that block, and later ones, during the search.
    if (oldest === from || oldest > head || (await hasReceipts(chain, from))) throw failure;
    // A node drops a block for each that it gains, also while we search.
    const gained = Math.max(0, (await readHeader(chain, 'latest')).number - head);
    return Math.min(head, oldest + 4 * gained);
  };
}
