import { numberToHex, parseEventLogs, type RpcTransactionReceipt } from 'viem';
import { getTransactionCount } from 'viem/actions';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { Contest } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import {
  type Hash,
  isStaking,
  type Outcome,
  type StakingCall,
  type TrackedTransaction,
} from '#domain/points/transaction.ts';
import type { Api } from '#src/api/client.ts';
import { type ChainClient, clientFor } from './client.ts';
import { revertName } from './failures.ts';
import { encodeCall, rpcRequestOf } from './prepare.ts';

/**
 * `seen` carries the nonce that the wallet really used. `pending`: something with its nonce is on
 * its way. `spent`: its nonce is used, but nothing says by what. `unseen`: no trace of it.
 */
export type Sighting =
  Outcome | { status: 'seen'; nonce: number } | { status: 'pending' | 'spent' | 'unseen' };

/** Asks only for the receipt. */
export async function glance(contest: Contest, tracked: TrackedTransaction): Promise<Sighting> {
  const client = clientFor(contest.stake_contract.network);
  const receipt = tracked.hash && (await receiptOf(client, tracked.hash));
  return receipt ? outcomeOf(contest, tracked, receipt) : { status: 'unseen' };
}

/**
 * Asks once what became of a transaction. It needs nothing that a reload would lose. Each answer
 * may come from another node, so one that lacks something proves nothing. `history` serves the
 * sender's staking history, which only the signed-in wallet has.
 */
export async function lookUp(
  contest: Contest,
  history: Api | null,
  tracked: TrackedTransaction,
): Promise<Sighting> {
  const mined = await glance(contest, tracked);
  if (mined.status !== 'unseen') return mined;
  const client = clientFor(contest.stake_contract.network);
  const { call, hash, from: address, nonce, direct, seen } = tracked;
  const sent = hash && !direct && !seen && (await transactionOf(client, hash));
  if (sent) return { status: 'seen', nonce: Number(sent.nonce) };

  if ((await getTransactionCount(client, { address })) > nonce) {
    if (!history || !isStaking(call)) return { status: 'spent' };
    return findReplacement(contest, history, { ...tracked, call });
  }
  const queued =
    !hash && (await getTransactionCount(client, { address, blockTag: 'pending' })) > nonce;
  return { status: queued ? 'pending' : 'unseen' };
}

/** Its nonce is spent. The same call under another hash is a speed-up; all else cancelled it. */
async function findReplacement(
  contest: Contest,
  api: Api,
  tracked: TrackedTransaction & { call: StakingCall },
): Promise<Sighting> {
  const client = clientFor(contest.stake_contract.network);
  const { call, from: address, nonce, afterBlock, direct, seen } = tracked;
  const { data: history } = await api.call('GET /api/staking/history', {
    query: { page_size: MAX_PAGE_SIZE },
  });
  for (const entry of history.data) {
    if (entry.type !== call.type || entry.block_number <= afterBlock) continue;
    const hash = entry.tx_hash as Hash;
    const [sent, receipt] = await Promise.all([
      transactionOf(client, hash),
      receiptOf(client, hash),
    ]);
    if (!sent || !receipt) return { status: 'pending' };
    const isSame = Number(sent.nonce) === nonce && sent.input === encodeCall(call);
    if (isSame || hash === tracked.hash) return outcomeOf(contest, tracked, receipt);
  }
  // The history's silence counts only if it covers the block that spent the nonce.
  const blockNumber = BigInt(history.indexed_block);
  if ((await getTransactionCount(client, { address, blockNumber })) <= nonce) {
    return { status: 'pending' };
  }
  if (!direct && !seen) return { status: 'spent' };
  return { status: 'failed', failure: { reason: direct ? 'superseded' : 'cancelled' } };
}

async function outcomeOf(
  contest: Contest,
  tracked: TrackedTransaction,
  receipt: RpcTransactionReceipt,
): Promise<Outcome> {
  if (receipt.status !== '0x1') {
    const error = await revertAt(contest, tracked, BigInt(receipt.blockNumber));
    return { status: 'failed', failure: { reason: 'reverted', error, mined: true } };
  }
  const { call } = tracked;
  const hash = receipt.transactionHash;
  const [claim] = parseEventLogs({ abi: stakingAbi, eventName: 'Claimed', logs: receipt.logs });
  const claimed = claim ? claim.args.stakingReward + claim.args.buildingReward : 0n;
  const amount = 'amount' in call ? call.amount : claimed;
  return { status: 'confirmed', hash, amount, spedUp: !!tracked.hash && tracked.hash !== hash };
}

/** A receipt gives no reason, so the call is tried again on the state that it left. */
function revertAt(
  contest: Contest,
  { from, call }: TrackedTransaction,
  block: bigint,
): Promise<string | null> {
  return clientFor(contest.stake_contract.network)
    .request({
      method: 'eth_call',
      params: [rpcRequestOf(contest, call, from), numberToHex(block)],
    })
    .then(() => null, revertName);
}

function receiptOf(client: ChainClient, hash: Hash) {
  return client.request({ method: 'eth_getTransactionReceipt', params: [hash] });
}

function transactionOf(client: ChainClient, hash: Hash) {
  return client.request({ method: 'eth_getTransactionByHash', params: [hash] });
}
