import type { Address } from 'viem';
import { readHeader } from '#server/platform/chain/blocks.ts';
import type { Chain } from '#server/platform/chain/connect.ts';
import { findHistory, firstBlockWhere, ifServed } from '#server/platform/chain/history.ts';

/** Without `eth_getLogs` each block costs a request, and eight weeks can be ten million blocks. */
const FURTHEST_WALK = 10_000;

/** The first block from `time` on that the nodes let us read, or `head + 1` if there is none yet. */
export async function firstReadableSince(
  chain: Chain,
  time: number,
  head: number,
): Promise<number> {
  const since = await firstBlockWhere(0, head, async (block) => {
    const header = await ifServed(readHeader(chain, block, [0]));
    return header !== null && header.minedAt >= time;
  });
  const { logs, receipts } = await findHistory(chain, since, head);
  const oldest = Math.min(logs, Math.max(receipts, head - FURTHEST_WALK));
  // A node's oldest blocks will be gone before they are read.
  return oldest > since ? oldest + Math.max(0, Math.floor((head - oldest) / 100)) : oldest;
}

/** The block that made the contract, if the nodes' old state shows that it came after `from`. */
export async function skipToCreation(
  { client }: Chain,
  address: Address,
  from: number,
  head: number,
): Promise<number> {
  let earliest = from;
  await firstBlockWhere(from, head, async (block) => {
    const code = await client.getCode({ address, blockNumber: BigInt(block) }).catch(() => null);
    if (code === undefined) earliest = block + 1;
    return Boolean(code);
  });
  return earliest;
}
