import { numberToHex, zeroAddress, zeroHash } from 'viem';
import { formatWait, plural } from '#domain/text/display.ts';
import { DAY } from '#domain/time.ts';
import { readHeader } from '#server/platform/chain/blocks.ts';
import { type ChainSettings, type Connection, connect } from '#server/platform/chain/connect.ts';
import { findHistory, hasReceipts } from '#server/platform/chain/history.ts';
import { RECENT_BLOCKS } from '#server/platform/chain/read-logs.ts';
import { describeError } from '#server/platform/redact.ts';
import { type Node, probeNodes } from '../deployment/probe-nodes.ts';
import { type Finding, failure, failureFrom, fine, warning } from './finding.ts';

const REPLACE = 'Replace it in chain.rpc_urls or BUILDSTAKE_RPC_URLS';
const LOG_SPANS = [5000, 1000, 100, 10];
/** Enough to meet several of the machines behind one address. */
const SAMPLES = 8;
/** In transactions. */
const BUSY_BLOCK = 20;

const refusalOf = (question: Promise<unknown>): Promise<string | undefined> =>
  question.then(() => undefined, describeError);

/** Probes each endpoint by itself for what the indexer needs. */
export async function checkNodes(
  chain: ChainSettings,
): Promise<(Node & { finding: Finding; head: number })[]> {
  const { chain_id } = chain.network;
  const nodes = await probeNodes(chain);
  const heads = await Promise.all(
    nodes.map(async ({ client, chainId }) => {
      const ask = (): Promise<number[]> =>
        client.getBlock().then(
          ({ number }) => [Number(number)],
          () => [],
        );
      return chainId === chain_id
        ? (await Promise.all(Array.from({ length: SAMPLES }, ask))).flat()
        : [];
    }),
  );
  const newest = Math.max(...heads.flat());

  async function check(node: Node, place: number): Promise<Finding> {
    if (node.failure) {
      const hasSpare = nodes.some(({ chainId }) => chainId === chain_id);
      return (hasSpare ? warning : failure)(`Not answering: ${node.failure}`, `${REPLACE}.`);
    }
    if (node.chainId !== chain_id) {
      const mend = `${REPLACE}, or correct chain.id.`;
      return failure(`On chain ${node.chainId}, not ${chain_id}.`, mend);
    }
    const alone = connect({ ...chain, rpcUrls: chain.rpcUrls.slice(place, place + 1) }, undefined);
    return checkService(alone, newest - Math.min(newest, ...(heads[place] ?? [])));
  }

  return Promise.all(
    nodes.map(async (node, place) => ({
      ...node,
      head: Math.max(0, ...(heads[place] ?? [])),
      finding: await check(node, place).catch((error) => failureFrom(error, `${REPLACE}.`)),
    })),
  );
}

async function checkService(node: Connection, headLag: number): Promise<Finding> {
  const { request } = node.client;
  const head = await readHeader(node, 'latest');
  const noBlockReceipts = await refusalOf(
    request({ method: 'eth_getBlockReceipts', params: [numberToHex(head.number)] }),
  );
  const noReceipts =
    noBlockReceipts &&
    (await refusalOf(request({ method: 'eth_getTransactionReceipt', params: [zeroHash] })));
  if (noReceipts) return failure(`Serves no receipts: ${noReceipts}`, `${REPLACE}.`);

  const lag = Math.max(headLag, await receiptLag(node, head.number));
  // A node that prunes keeps block 0.
  const history = await findHistory(node, 1, head.number - lag);
  const span = await widestLogSpan(node, history.logs, head.number - lag);
  const oldest = Math.min(history.logs, history.receipts, head.number);
  // It may have dropped that very block by now.
  const { minedAt } = await readHeader(node, Math.min(head.number, oldest + 2 * SAMPLES));
  const kept = head.minedAt - minedAt;
  const text = [
    `On chain ${node.network.chain_id} at block ${head.number}, up to ${plural(lag, 'block')} behind.`,
    noBlockReceipts ? 'Serves receipts one by one,' : 'Serves receipts,',
    span ? `and logs of at least ${plural(span, 'block')} at once.` : 'but refuses eth_getLogs.',
    oldest <= 1 ? 'Keeps all history.' : `Keeps about ${formatWait(kept)} of history.`,
  ].join(' ');

  const add = 'The contest works with it. Add an endpoint that';
  if (lag > RECENT_BLOCKS) return warning(text, `${REPLACE}: it is too far behind to be of use.`);
  if (noBlockReceipts && head.transactions.length > BUSY_BLOCK) {
    return warning(text, `${REPLACE}: on blocks this busy, single receipts can spend its quota.`);
  }
  if (oldest > 1 && kept < DAY) {
    return warning(
      text,
      `${add} keeps more, or a longer stop will leave a gap in people’s history.`,
    );
  }
  if (!span)
    return warning(text, `${add} serves logs, to catch up sooner and count older callers.`);
  return fine(text);
}

async function receiptLag(node: Connection, head: number): Promise<number> {
  let lag = 0;
  for (; lag <= RECENT_BLOCKS && lag < head; lag += Math.max(1, lag >> 1)) {
    if (await hasReceipts(node, head - lag, [])) break;
  }
  return Math.min(lag, head);
}

async function widestLogSpan(node: Connection, from: number, to: number): Promise<number> {
  for (const span of from > Math.max(1, to) ? [] : LOG_SPANS) {
    const fromBlock = BigInt(Math.max(from > 1 ? Math.ceil((from + to) / 2) : 0, to - span + 1));
    const logs = node.client.getLogs({ address: zeroAddress, fromBlock, toBlock: BigInt(to) });
    if (!(await refusalOf(logs))) return Math.min(span, to + 1 - Number(fromBlock));
  }
  return 0;
}
