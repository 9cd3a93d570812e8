import { BaseError, numberToHex } from 'viem';
import type { Chain } from '#server/platform/chain/connect.ts';
import { hasRoom } from '#server/platform/chain/endpoints.ts';
import { atHead, lacksBlock } from '#server/platform/chain/lag.ts';
import { SHARE } from '#server/platform/chain/quota.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import { ALLOWED_METHODS, FOR_TRANSACTIONS } from './allowlist.ts';
import { createViewGatherer } from './gather-views.ts';
import { refuseLogRange } from './log-range.ts';
import { type Answer, LIMIT_EXCEEDED, noAnswer, relay } from './relay.ts';

export type Proxy = (method: string, params: unknown[]) => Promise<Answer>;

/** These read state, at the block that their second parameter names. */
const AT_A_BLOCK = [
  'eth_call',
  'eth_estimateGas',
  'eth_getBalance',
  'eth_getCode',
  'eth_getTransactionCount',
];

const refusal = (code: number, message: string): Answer => ({ error: { code, message } });

/**
 * Answers people's calls so that the node's load does not grow with their number.
 *
 * 1. Equal reads share one answer for a moment, and reads of the getters share a request.
 * 2. State is read at the newest block that this process knows of, such as that of a receipt.
 * 3. Near the quota, reads are refused first, and transactions last.
 */
export function createProxy(chain: Chain): Proxy {
  const { endpoints, head, sharedFor } = chain;
  const gatherView = createViewGatherer(chain);
  const shared = new Map<string, Promise<Answer>>();

  function readState(method: string, [subject, , ...rest]: unknown[]): Promise<Answer> {
    return atHead(chain, async (block) => {
      const tag = block === undefined ? 'latest' : numberToHex(block);
      const answer = await relay(endpoints, method, [subject, tag, ...rest]);
      const failure = new BaseError('The node refused.', { details: answer.error?.message });
      if (block !== undefined && lacksBlock(failure)) throw failure;
      return answer;
    });
  }

  /** A machine that lags counts neither the last transaction that was mined nor any after it. */
  async function readNextNonce(method: string, params: unknown[]): Promise<Answer> {
    const [pending, mined] = await Promise.all([
      relay(endpoints, method, params),
      readState(method, params),
    ]);
    return Number(mined.result) > Number(pending.result) ? mined : pending;
  }

  async function ask(method: string, params: unknown[]): Promise<Answer> {
    if (method === 'eth_blockNumber') return { result: numberToHex(await head.read()) };
    if (method === 'eth_gasPrice') return { result: numberToHex(await chain.gasPrice.read()) };
    if (method === 'eth_getLogs') return inTurn('logs', () => relay(endpoints, method, params));
    const block = params[1] ?? 'latest';
    if (sharedFor > 0 && AT_A_BLOCK.includes(method) && block === 'latest') {
      const view = method === 'eth_call' && params.length < 3 && gatherView(params[0]);
      return view ? { result: await view } : readState(method, params);
    }
    if (method === 'eth_getTransactionCount' && block === 'pending') {
      return readNextNonce(method, params);
    }
    const answer = await relay(endpoints, method, params);
    const minedIn = method === 'eth_getTransactionReceipt' && Object(answer.result).blockNumber;
    if (minedIn) head.raise(Number(minedIn));
    return answer;
  }

  function share(key: string, answer: Promise<Answer>): void {
    shared.set(key, answer);
    const drop = (): void => void shared.delete(key);
    // What is missing or refused now may be there in an instant.
    answer.then(({ result }) => (result ? setTimeout(drop, sharedFor).unref() : drop()), drop);
  }

  async function answer(method: string, params: unknown[]): Promise<Answer> {
    if (!ALLOWED_METHODS.has(method)) {
      // Clients recognise this code and wording, and fall back on a method that we do allow.
      return refusal(-32601, `the method ${method} does not exist/is not available`);
    }
    const fault = method === 'eth_getLogs' && (await refuseLogRange(params[0], head.read));
    if (fault) return refusal(-32602, fault);

    const key = JSON.stringify([method, params, await newestFor(method)]);
    const earlier = shared.get(key);
    if (earlier) return earlier;
    if (!hasRoom(chain, FOR_TRANSACTIONS.has(method) ? SHARE.transactions : SHARE.reads)) {
      return refusal(LIMIT_EXCEEDED, 'limit exceeded: the chain is busy, so try again shortly');
    }
    const asked = ask(method, params);
    const isOwn = method === 'eth_sendRawTransaction' || params.includes('pending');
    if (sharedFor > 0 && !isOwn) share(key, asked);
    return asked;
  }

  /** State is shared within one block. */
  async function newestFor(method: string): Promise<number | undefined> {
    return sharedFor > 0 && AT_A_BLOCK.includes(method) ? head.read() : head.floor();
  }

  return (method, params) =>
    answer(method, params).catch((error) => {
      throw error instanceof BaseError ? noAnswer() : error;
    });
}
