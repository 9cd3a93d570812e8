import { numberToHex } from 'viem';

export interface Reply {
  result?: unknown;
  error?: { code: number; message: string };
}

export type Ask = (method: string, params: unknown[]) => Promise<Reply>;

/** What one of the machines behind an address has of the chain. */
export interface View {
  head: number;
  /** Of blocks, receipts and logs. */
  oldestBlock: number;
  oldestState: number;
}

/** Where each method takes the block whose state it reads. */
const STATE_PARAM: Record<string, number> = {
  eth_call: 1,
  eth_estimateGas: 1,
  eth_getBalance: 1,
  eth_getCode: 1,
  eth_getTransactionCount: 1,
  eth_getStorageAt: 2,
};
const BY_NUMBER = [
  'eth_getBlockByNumber',
  'eth_getBlockReceipts',
  'eth_getTransactionByBlockNumberAndIndex',
];

export const refusal = (code: number, message: string): Reply => ({ error: { code, message } });
const PRUNED = refusal(4444, 'pruned history unavailable');

/** Answers as geth would with only that view, from a node that has everything. */
export async function answerFrom(
  { head, oldestBlock, oldestState }: View,
  ask: Ask,
  method: string,
  params: unknown[],
): Promise<Reply> {
  const numberOf = (block: unknown): number =>
    block === 'earliest' ? 0 : /^0x.{1,16}$/.test(String(block)) ? Number(block) : head;
  if (method === 'eth_blockNumber') return { result: numberToHex(head) };

  const place = STATE_PARAM[method];
  if (place !== undefined) {
    const block = numberOf(params[place]);
    if (block > head) return refusal(-32000, 'header not found');
    if (block < oldestState) return refusal(-32000, 'missing trie node');
    return ask(method, Object.assign([...params], { [place]: numberToHex(block) }));
  }

  if (method === 'eth_getLogs') {
    const filter = params[0] as Record<string, unknown>;
    const named = filter.blockHash && (await ask('eth_getBlockByHash', [filter.blockHash, false]));
    const block = named ? numberIn(named as Reply) : undefined;
    if (named && !(Number(block) <= head)) return refusal(-32000, 'unknown block');
    const from = block ?? numberOf(filter.fromBlock);
    if (from < oldestBlock) return refusal(-32701, 'History has been pruned for this block');
    if (named) return ask(method, params);
    // It gives the logs that it has, and no sign that it lacks the rest.
    const to = Math.min(head, numberOf(filter.toBlock));
    const range = { fromBlock: numberToHex(from), toBlock: numberToHex(to) };
    return from > to ? { result: [] } : ask(method, [{ ...filter, ...range }]);
  }

  const isByNumber = BY_NUMBER.includes(method) && String(params[0]).length < 66;
  if (isByNumber && numberOf(params[0]) < oldestBlock) return PRUNED;
  const asked = isByNumber ? [numberToHex(numberOf(params[0])), ...params.slice(1)] : params;
  const reply = await ask(method, asked);
  const block = isByNumber ? numberOf(params[0]) : numberIn(reply);
  if (block === undefined) return reply;
  if (block < oldestBlock) return PRUNED;
  return block > head ? { result: null } : reply;
}

/** The block that a header, a transaction or a receipt belongs to. */
function numberIn({ result }: Reply): number | undefined {
  const { number, blockNumber } = Object([result].flat()[0]);
  const found = number ?? blockNumber;
  return found ? Number(found) : undefined;
}
