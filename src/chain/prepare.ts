import { encodeFunctionData, type Hex, hexToBigInt, numberToHex } from 'viem';
import { getBalance, getBlockNumber, getGasPrice, getTransactionCount } from 'viem/actions';
import { stakingAbi as abi } from '#domain/abi/staking.ts';
import type { Contest } from '#domain/api/types.ts';
import {
  type Call,
  type Hash,
  isStaking,
  type PlainCall,
  type StakingCall,
  type TrackedTransaction,
  TransactionError,
} from '#domain/points/transaction.ts';
import { clientFor } from './client.ts';
import { explained } from './failures.ts';
import type { Wallet } from './wallets.ts';

/** An estimate can miss the writes that settle rewards for the seconds until it is mined. */
const GAS_HEADROOM = 60_000n;

export function encodeCall(call: StakingCall): Hex {
  if (call.type === 'claim') return encodeFunctionData({ abi, functionName: 'claim' });
  const args = [call.kind, call.target, call.amount] as const;
  return encodeFunctionData({ abi, functionName: call.type, args });
}

function requestOf(contest: Contest, call: Call): Omit<PlainCall, 'type'> {
  if (isStaking(call)) return { to: contest.stake_contract.address, data: encodeCall(call) };
  return { to: call.to, data: call.data, value: call.value };
}

/** As JSON-RPC takes it, to estimate or to try. */
export function rpcRequestOf(contest: Contest, call: Call, from: Hex) {
  const { value = 0n, ...request } = requestOf(contest, call);
  return { from, ...request, value: numberToHex(value) };
}

interface Prepared {
  transaction: TrackedTransaction;
  send(): Promise<Hash>;
}

/** Finds what would stop a call before the wallet is asked to sign it. */
export async function prepare(
  contest: Contest,
  wallet: Wallet,
  call: Call,
  chooseNonce: (counted: number) => Promise<number>,
): Promise<Prepared> {
  if (!(await explained(wallet.isOnNetwork()))) {
    throw new TransactionError({ reason: 'wrongNetwork' });
  }
  const client = clientFor(contest.stake_contract.network);
  const { address, direct } = wallet;
  const request = requestOf(contest, call);
  const [estimate, gasPrice, balance, counted, head] = await explained(
    Promise.all([
      client.request({ method: 'eth_estimateGas', params: [rpcRequestOf(contest, call, address)] }),
      getGasPrice(client),
      getBalance(client, { address }),
      getTransactionCount(client, { address, blockTag: 'pending' }),
      getBlockNumber(client),
    ]),
  );
  const nonce = await chooseNonce(counted);
  const gas = (hexToBigInt(estimate) * 5n) / 4n + GAS_HEADROOM;
  if (balance < gas * gasPrice + (request.value ?? 0n))
    throw new TransactionError({ reason: 'noGas' });
  return {
    transaction: { call, from: address, nonce, direct, afterBlock: Number(head), hash: null },
    send: () => explained(wallet.send({ ...request, gas, gasPrice, nonce })),
  };
}
