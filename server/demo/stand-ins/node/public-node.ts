import { type Hex, keccak256, parseTransaction } from 'viem';
import { MINUTE } from '#domain/time.ts';
import type { Clock } from '#server/platform/clock.ts';
import { listen } from '#server/platform/http/listen.ts';
import { type Ask, answerFrom, type Reply, refusal } from './backend.ts';

/** The ways of a free endpoint. Each is off until it is set, and may change at any time. */
export interface Conditions {
  /** Calls in a window. Past it the answer is HTTP 429, or error -32005 inside a 200, in turn. */
  quota?: { calls: number; window?: number };
  /** The widest range of `eth_getLogs`. At 0 it is refused altogether. */
  logRange?: number;
  lacksBlockReceipts?: boolean;
  /** How many blocks of history it keeps. Of state it then keeps 128 at most. */
  keptBlocks?: number;
  /** How many blocks the machine that gets this call is behind. */
  lagOf?(method: string): number;
  /** Refused below this, though the node goes on suggesting anvil's price. */
  minGasPrice?: bigint;
  /** How many of the next transactions are accepted and then forgotten. */
  drops?: number;
}

export interface PublicNode {
  url: string;
  conditions: Conditions;
  /** Every call, refused ones too. */
  calls: { at: number; method: string; params: unknown[] }[];
  /** Mines on a timer in place of at each transaction, or with 0 as before. */
  mineEvery(ms: number): Promise<void>;
  /** Replaces the newest blocks. Their transactions wait to be mined again, unless they are lost. */
  reorg(depth: number, transactions: 'kept' | 'lost'): Promise<void>;
  stop(): Promise<void>;
}

const KEPT_STATES = 128;
const LIMIT_EXCEEDED = refusal(-32005, 'limit exceeded');

/** A stand-in for a public RPC address, in front of anvil. */
export async function startPublicNode(anvilUrl: string, clock: Clock): Promise<PublicNode> {
  const listener = await listen('127.0.0.1', 0, clock);
  const sent = new Map<Hex, Hex>();
  let miner: NodeJS.Timeout | undefined;
  let mining: Promise<unknown> = Promise.resolve();
  let refusals = 0;

  const ask: Ask = async (method, params) => {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    const headers = { 'Content-Type': 'application/json' };
    return (await fetch(anvilUrl, { method: 'POST', headers, body })).json() as Promise<Reply>;
  };
  const readHead = async (): Promise<number> => Number((await ask('eth_blockNumber', [])).result);
  const inTurn = (work: () => Promise<unknown>): Promise<unknown> => {
    mining = mining.then(work);
    return mining;
  };

  async function send(signed: Hex): Promise<Reply> {
    const { conditions } = node;
    const { gasPrice, maxPriorityFeePerGas } = parseTransaction(signed);
    if ((gasPrice ?? maxPriorityFeePerGas ?? 0n) < (conditions.minGasPrice ?? 0n)) {
      return refusal(-32000, 'transaction gas price below minimum');
    }
    if (conditions.drops) {
      conditions.drops--;
      return { result: keccak256(signed) };
    }
    sent.set(keccak256(signed), signed);
    return ask('eth_sendRawTransaction', [signed]);
  }

  async function answer(method: string, params: unknown[]): Promise<Reply> {
    const { logRange, lacksBlockReceipts, keptBlocks, lagOf } = node.conditions;
    if (method === 'eth_sendRawTransaction') return send(params[0] as Hex);
    if (method === 'eth_getBlockReceipts' && lacksBlockReceipts) {
      return refusal(-32601, `the method ${method} does not exist/is not available`);
    }
    if (method === 'eth_getLogs' && logRange !== undefined) {
      if (logRange === 0) return LIMIT_EXCEEDED;
      const { fromBlock, toBlock } = Object(params[0]);
      if (toBlock - fromBlock >= logRange) {
        return refusal(-32000, `exceed maximum block range: ${logRange}`);
      }
    }
    const lag = lagOf?.(method) ?? 0;
    if (lag === 0 && (keptBlocks === undefined || params[1] === 'pending')) {
      return ask(method, params);
    }
    const newest = await readHead();
    const view = {
      head: Math.max(0, newest - lag),
      oldestBlock: newest - (keptBlocks ?? Infinity),
      oldestState: keptBlocks === undefined ? 0 : newest - Math.min(keptBlocks, KEPT_STATES),
    };
    return answerFrom(view, ask, method, params);
  }

  listener.answerWith(async (request) => {
    const body = await request.json();
    const batch = [body].flat() as { id: unknown; method: string; params?: unknown[] }[];
    const at = clock.now();
    node.calls.push(...batch.map(({ method, params = [] }) => ({ at, method, params })));
    const { calls = Infinity, window = 5 * MINUTE } = node.conditions.quota ?? {};
    const isOver = (node.calls[node.calls.length - 1 - calls]?.at ?? -Infinity) > at - window;
    if (isOver && refusals++ % 2 === 0) return new Response('Too Many Requests', { status: 429 });
    const replies = await Promise.all(
      batch.map(async ({ id, method, params = [] }) => {
        const reply = isOver ? LIMIT_EXCEEDED : await answer(method, params);
        return { ...reply, jsonrpc: '2.0', id };
      }),
    );
    return Response.json(Array.isArray(body) ? replies : replies[0]);
  });

  const node: PublicNode = {
    url: `http://127.0.0.1:${listener.port}`,
    conditions: {},
    calls: [],
    async mineEvery(ms) {
      clearInterval(miner);
      if (ms > 0) miner = setInterval(() => inTurn(() => ask('evm_mine', []).catch(() => {})), ms);
      await inTurn(() => ask('evm_setAutomine', [ms === 0]));
    },
    async reorg(depth, transactions) {
      await inTurn(async () => {
        const head = await readHead();
        const orphans: Hex[] = [];
        for (let number = head - depth + 1; number <= head; number++) {
          const { result } = await ask('eth_getBlockByNumber', [`0x${number.toString(16)}`, false]);
          orphans.push(...Object(result).transactions);
        }
        const { error } = await ask('anvil_reorg', [depth, []]);
        if (error) throw new Error(error.message);
        for (const hash of transactions === 'kept' ? orphans : []) {
          const resend = (): Promise<Reply> => ask('eth_sendRawTransaction', [sent.get(hash)]);
          // Its gas may come from one before it, which must then be mined first.
          if ((await resend()).error) await ask('evm_mine', []).then(resend);
        }
      });
    },
    async stop() {
      clearInterval(miner);
      await mining;
      await listener.close(0);
    },
  };
  return node;
}
