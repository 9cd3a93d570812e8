// One RPC address is several machines, and some are a few blocks behind.
import { setTimeout as delay } from 'node:timers/promises';
import { BaseError } from 'viem';
import type { Connection } from './connect.ts';

/** Doubling pauses that add up to about one and a half poll intervals. */
export function pausesFor({ pollInterval }: Pick<Connection, 'pollInterval'>): number[] {
  return [1, 2, 4, 8, 16].map((part) => (part * pollInterval) / 20);
}

const LACKS_BLOCK = /(header|block) not found|unknown block|BlockOutOfRange|missing trie node/i;

export function lacksBlock(error: unknown): boolean {
  return error instanceof BaseError && LACKS_BLOCK.test(error.details);
}

/** Asks about a block by its number until a machine has that block. */
export async function patiently<Answer>(
  chain: Pick<Connection, 'pollInterval'>,
  read: () => Promise<Answer>,
): Promise<Answer> {
  // About four poll intervals in all, which outlasts a lag of five slow blocks.
  const { pollInterval } = chain;
  for (const pause of [...pausesFor(chain), pollInterval, 1.5 * pollInterval]) {
    try {
      return await read();
    } catch (error) {
      if (!lacksBlock(error)) throw error;
      await delay(pause);
    }
  }
  return read();
}

/**
 * Reads state at the newest block that we know of. Asked for `latest`, a machine that lags would
 * answer from before a transaction that we have seen mined; asked for a number, it says so.
 */
export async function atHead<Answer>(
  chain: Connection,
  read: (blockNumber: bigint | undefined) => Promise<Answer>,
): Promise<Answer> {
  // A node of our own never lags.
  if (chain.sharedFor === 0) return read(undefined);
  const head = await chain.head.read();
  chain.head.raise(head);
  return patiently(chain, () => read(BigInt(head))).catch((error) => {
    if (!lacksBlock(error)) throw error;
    // A reorg may have left the chain shorter.
    chain.head.forget();
    return read(undefined);
  });
}
