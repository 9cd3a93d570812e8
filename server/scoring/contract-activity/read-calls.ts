import { type Address, numberToHex } from 'viem';
import { dayStartOf } from '#domain/time.ts';
import { fromAnyNode } from '#server/platform/chain/any-node.ts';
import type { MinedLog } from '#server/platform/chain/blocks.ts';
import type { Chain } from '#server/platform/chain/connect.ts';
import type { Stretch } from '#server/platform/chain/read-logs.ts';
import type { contractCallers } from './tables.ts';

type Call = typeof contractCallers.$inferInsert;

/** A log from `eth_getLogs` does not name its sender, so each transaction costs a request. */
const TRANSACTIONS_A_READ = 300;
const REQUESTS_AT_ONCE = 10;

/** By its place: nodes forget transactions' hashes sooner than their blocks. */
async function senderOf(chain: Chain, log: MinedLog): Promise<Address> {
  const method = 'eth_getTransactionByBlockNumberAndIndex';
  const sent = await fromAnyNode(chain, `transaction ${log.transactionHash}`, (request) =>
    request({ method, params: [numberToHex(log.blockNumber), numberToHex(log.transactionIndex)] }),
  );
  return sent.from;
}

/** The calls in a stretch, oldest first. Among busy contracts it stops short of the end. */
export async function readCalls(
  chain: Chain,
  { logs, last }: Stretch,
): Promise<{ calls: Call[]; lastBlock: number }> {
  const distinct = [
    ...new Map(logs.map((log) => [log.address + log.transactionHash, log])).values(),
  ];
  const cut = distinct[TRANSACTIONS_A_READ];
  const lastBlock = cut && !cut.sender ? Number(cut.blockNumber) : last.number;
  const taken = distinct.filter(({ blockNumber }) => blockNumber <= lastBlock);

  const calls: Call[] = [];
  while (taken.length > 0) {
    const some = taken.splice(0, REQUESTS_AT_ONCE).map(async (log): Promise<Call> => {
      const { address: contract, blockNumber, transactionHash: txHash } = log;
      const minedAt = log.minedAt.getTime();
      const place = { day: dayStartOf(minedAt), block: Number(blockNumber), txHash, minedAt };
      return { contract, sender: log.sender ?? (await senderOf(chain, log)), ...place };
    });
    calls.push(...(await Promise.all(some)));
  }
  return { calls, lastBlock };
}
