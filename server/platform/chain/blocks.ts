import {
  type Address,
  formatLog,
  type Hash,
  type Hex,
  keccak256,
  type Log,
  numberToHex,
  type RpcTransaction,
  type RpcTransactionReceipt,
} from 'viem';
import { SECOND } from '#domain/time.ts';
import { fromAnyNode, type Request, saysPruned } from './any-node.ts';
import type { Connection } from './connect.ts';

/** A transaction that carries some of the chain's coin. */
export interface Transfer {
  sender: Address;
  recipient: Address;
  txHash: Hash;
  block: number;
  minedAt: number;
}

export interface Header {
  number: number;
  hash: Hash;
  parentHash: Hash;
  /** Epoch milliseconds. */
  minedAt: number;
  bloom: bigint;
  transactions: Hash[];
  transfers: Transfer[];
}

export type MinedLog = Log<bigint, number, false> & {
  minedAt: Date;
  /** Of its transaction, if it was read from the receipt. */
  sender?: Address;
};

/** Two minutes of the fastest chains, so that the scanner finds what the indexer read. */
const KEPT_HEADERS = 512;
const RECEIPTS_AT_ONCE = 10;

export async function readHeader(
  chain: Connection,
  block: number | 'latest',
  pauses?: number[],
): Promise<Header> {
  const tag = block === 'latest' ? block : numberToHex(block);
  const ask = (request: Request) =>
    request({ method: 'eth_getBlockByNumber', params: [tag, true] });
  const found = await fromAnyNode(chain, `block ${block}`, ask, pauses);
  const [number, minedAt] = [Number(found.number), Number(found.timestamp) * SECOND];
  const sent = found.transactions as RpcTransaction[];
  const header = {
    number,
    hash: found.hash as Hash,
    parentHash: found.parentHash,
    minedAt,
    bloom: BigInt(found.logsBloom as Hex),
    transactions: sent.map(({ hash }) => hash),
    transfers: sent.flatMap(({ from: sender, to: recipient, hash: txHash, value }) =>
      recipient && Number(value) > 0 ? { sender, recipient, txHash, block: number, minedAt } : [],
    ),
  };
  const { headers } = chain;
  headers.set(header.hash, header);
  if (headers.size > KEPT_HEADERS) headers.delete(headers.keys().next().value as Hash);
  return header;
}

/** The three of a bloom's 2,048 bits that any log of this contract sets. */
export function bloomOf(contract: Address): bigint {
  const hash = BigInt(keccak256(contract));
  return [240n, 224n, 208n].reduce((bits, shift) => bits | (1n << ((hash >> shift) & 2047n)), 0n);
}

/** Every log of a block. They are taken only with a receipt for each of its transactions. */
export async function readBlockLogs(
  chain: Connection,
  { number, hash, minedAt, transactions }: Header,
  pauses?: number[],
): Promise<MinedLog[]> {
  async function readSingly(request: Request): Promise<(RpcTransactionReceipt | null)[]> {
    const receipts: (RpcTransactionReceipt | null)[] = [];
    while (receipts.length < transactions.length) {
      const some = transactions
        .slice(receipts.length, receipts.length + RECEIPTS_AT_ONCE)
        .map((sent) => request({ method: 'eth_getTransactionReceipt', params: [sent] }));
      receipts.push(...(await Promise.all(some)));
    }
    return receipts;
  }

  async function readWhole(request: Request): Promise<RpcTransactionReceipt[] | null> {
    const params: [Hex] = [numberToHex(number)];
    const served = await request({ method: 'eth_getBlockReceipts', params }).catch((error) => {
      if (saysPruned(error)) throw error;
      return readSingly(request);
    });
    const own = served?.flatMap((receipt) => (receipt?.blockHash === hash ? receipt : []));
    return own && own.length >= transactions.length ? own : null;
  }

  const receipts = await fromAnyNode(chain, `the receipts of block ${number}`, readWhole, pauses);
  return receipts.flatMap(({ logs, from: sender }) =>
    logs.map((log) => ({ ...formatLog(log), sender, minedAt: new Date(minedAt) }) as MinedLog),
  );
}
