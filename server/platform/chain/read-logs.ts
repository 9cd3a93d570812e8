import { type Address, formatLog, type Hash, numberToHex, type RpcLog } from 'viem';
import { sameAddress } from '#domain/points/staking.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { fromAnyNode, type Request } from './any-node.ts';
import {
  bloomOf,
  type Header,
  type MinedLog,
  readBlockLogs,
  readHeader,
  type Transfer,
} from './blocks.ts';
import type { Connection } from './connect.ts';

/** Every log of some contracts, from a block up to `last`, oldest first. */
export interface Stretch {
  logs: MinedLog[];
  /** Anyone's. A stretch that was skimmed has none. */
  transfers: Transfer[];
  last: Header;
  /** The hash of the block before it. A stretch that was skimmed has none. */
  parentHash?: Hash;
  /** About how many it took. */
  requests: number;
}

interface Question {
  contracts: Address[];
  from: number;
  tip: { number: number; hash: string };
  /** Where to stop, if before the tip. */
  to?: number;
  /** Reads old blocks one by one too. */
  isWary?: boolean;
}

/** Reads as far towards the tip as one step goes. */
export type ReadLogs = (question: Question) => Promise<Stretch>;

/** No machine that is fit to serve lags this far, and no reorg is this deep. */
export const RECENT_BLOCKS = 200;
const BLOCKS_A_STEP = 20;
const WIDEST_SPAN = 5000;
/** A skim costs four requests, so a narrower one saves little. */
const NARROWEST_SPAN = 8;
const REST = 5 * MINUTE;

/**
 * 1. Recent blocks are read one by one, as a chain of headers. Where a header's bloom allows a log
 *    of the contracts, the logs come from its receipts. `eth_getLogs` is never asked about them.
 * 2. Older ones are skimmed with `eth_getLogs`, where it is served: twice, with equal answers, from
 *    an endpoint that shows that it has the last block's logs. Otherwise they too are read as in 1.
 */
export function createLogReader(chain: Connection): ReadLogs {
  let span = WIDEST_SPAN;
  let restsUntil = 0;

  return async (question) => {
    const { contracts, from, tip, isWary } = question;
    const lastOld = Math.min(tip.number - RECENT_BLOCKS, question.to ?? Infinity);
    while (!isWary && lastOld - from >= NARROWEST_SPAN && restsUntil <= performance.now()) {
      const to = Math.min(lastOld, from + span - 1);
      const skimmed = await skim(chain, contracts, from, to).catch(() => undefined);
      // Nodes cap ranges and word the refusal in many ways, so any failure halves the span.
      span = skimmed ? Math.min(WIDEST_SPAN, span + 1) : Math.floor((to - from + 1) / 2);
      if (skimmed) return skimmed;
      if (span < NARROWEST_SPAN) [span, restsUntil] = [WIDEST_SPAN, performance.now() + REST];
    }
    return walk(chain, question).catch((error) => {
      // Logs that were refused as pruned may be served after the gap.
      restsUntil = 0;
      throw error;
    });
  };
}

async function walk(chain: Connection, question: Question): Promise<Stretch> {
  const { contracts, from, tip, to = tip.number } = question;
  let requests = 0;
  const known = new Map<number, Header>();
  let seen = chain.headers.get(tip.hash);
  for (; seen && seen.number >= from; seen = chain.headers.get(seen.parentHash)) {
    known.set(seen.number, seen);
  }
  const blooms = contracts.map(bloomOf);

  async function readBlock(number: number): Promise<{ header: Header; logs: MinedLog[] }> {
    const header = known.get(number) ?? (await readHeader(chain, number));
    // Headers outlast receipts: this finds a gap at once, not after hours of empty blocks.
    const isProbe = number === from && tip.number - from > RECENT_BLOCKS;
    const mayHold = blooms.some((bits) => (header.bloom & bits) === bits);
    requests += 1 + Number(mayHold || isProbe);
    const all = mayHold || isProbe ? await readBlockLogs(chain, header) : [];
    const logs = all.filter(({ address }) => contracts.some((own) => sameAddress(own, address)));
    return { header, logs };
  }

  const length = Math.min(BLOCKS_A_STEP, to - from + 1);
  const [first, ...later] = await Promise.allSettled(
    Array.from({ length }, (_, step) => readBlock(from + step)),
  );
  if (first?.status !== 'fulfilled') throw first?.reason;
  const { header, logs } = first.value;
  const { parentHash, transfers } = header;
  const stretch = { logs, transfers: [...transfers], last: header, parentHash, requests };
  for (const block of later) {
    if (block.status === 'rejected' || block.value.header.parentHash !== stretch.last.hash) break;
    stretch.logs.push(...block.value.logs);
    stretch.transfers.push(...block.value.header.transfers);
    stretch.last = block.value.header;
  }
  return stretch;
}

async function skim(
  chain: Connection,
  address: Address[],
  from: number,
  to: number,
): Promise<Stretch> {
  const last = await readHeader(chain, to, []);
  const range = { address, fromBlock: numberToHex(from), toBlock: numberToHex(to) };

  async function readTwice(request: Request): Promise<RpcLog[] | null> {
    const once = await request({ method: 'eth_getLogs', params: [range] });
    // Asked by range, a node that lacks a block says nothing. Asked by hash, it fails.
    await request({ method: 'eth_getLogs', params: [{ address, blockHash: last.hash }] });
    const again = await request({ method: 'eth_getLogs', params: [range] });
    return once.length === again.length ? once : null;
  }

  const times = new Map<bigint, number>();
  const logs: MinedLog[] = [];
  for (const raw of await fromAnyNode(chain, `logs from block ${from}`, readTwice, [])) {
    const log = formatLog(raw) as MinedLog;
    // Not every node puts the block's time in its logs.
    const time =
      Number(log.blockTimestamp) * SECOND ||
      times.get(log.blockNumber) ||
      (await readHeader(chain, Number(log.blockNumber))).minedAt;
    times.set(log.blockNumber, time);
    logs.push({ ...log, minedAt: new Date(time) });
  }
  logs.sort((a, b) => Number(a.blockNumber - b.blockNumber) || a.logIndex - b.logIndex);
  return { logs, transfers: [], last, requests: 4 };
}
