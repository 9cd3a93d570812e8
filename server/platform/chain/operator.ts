import { setTimeout as delay } from 'node:timers/promises';
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type EncodeFunctionDataParameters,
  type EstimateContractGasParameters,
  encodeFunctionData,
  type TransactionReceipt,
} from 'viem';
import type { Services } from '../services.ts';
import { operatorOf } from './connect.ts';
import { atLeast, readMarket } from './fees.ts';
import { saveGasFloor } from './gas-floor.ts';
import { atHead } from './lag.ts';
import { inGroups, land, type Transaction } from './land.ts';
import { NoOperatorError } from './outage.ts';
import { refusalIn } from './refusal.ts';

type Writes = 'nonpayable' | 'payable';

interface Call<A extends Abi, Name extends ContractFunctionName<A, Writes>> {
  address: Address;
  abi: A;
  functionName: Name;
  args?: ContractFunctionArgs<A, Writes, Name>;
  value?: bigint;
}

interface Options {
  extraGas?: bigint;
  /** For the one call that must not be mined late. Only the first nonce is sure to be outbid. */
  goesFirst?: boolean;
}

export interface Outgoing extends Options {
  call: Call<Abi, string>;
  resolve(receipt: TransactionReceipt): void;
  reject(reason: unknown): void;
}

/** A round waits until no call has joined it for this many milliseconds. */
const GATHERING = 20;

/**
 * The one way that a running server sends a transaction. Resolves once it has succeeded. If the
 * contract would refuse the call, nothing is sent, and `refusalIn` names the reason.
 *
 * 1. Calls go out in rounds, by consecutive nonces. A call waits for one round at most.
 * 2. Replicas take turns, and a round starts at the first nonce that is not mined. So nothing
 *    queues behind a stuck transaction, and there is no state to lose in a crash.
 * 3. Whatever already waits at a nonce is outbid. Either of the two may be mined, so every caller
 *    must be a job that looks at the chain and is safe to repeat.
 */
export function sendAsOperator<const A extends Abi, Name extends ContractFunctionName<A, Writes>>(
  { db, chain, exclusively }: Pick<Services, 'db' | 'chain' | 'exclusively'>,
  call: Call<A, Name>,
  options: Options = {},
): Promise<TransactionReceipt> {
  const { outgoing } = chain;
  return new Promise((resolve, reject) => {
    const place = outgoing.push({ call: call as Outgoing['call'], ...options, resolve, reject });
    if (place > 1) return;
    let round: Outgoing[] | undefined;
    exclusively('operator', async () => {
      for (let count = 0; count < outgoing.length; await delay(GATHERING)) count = outgoing.length;
      round = outgoing.splice(0).sort((a, b) => Number(!!b.goesFirst) - Number(!!a.goesFirst));
      await sendRound({ db, chain }, round);
    }).catch((error) => {
      for (const waiting of round ?? outgoing.splice(0)) waiting.reject(error);
    });
  });
}

async function sendRound(
  { db, chain }: Pick<Services, 'db' | 'chain'>,
  round: Outgoing[],
): Promise<void> {
  const { client } = chain;
  const { address } = operatorOf(chain).account;
  // Read before the estimates: a copy that is mined in between then takes its nonce with it.
  const first = await atHead(chain, (blockNumber) =>
    client.getTransactionCount({ address, blockNumber }),
  );
  const estimates = await inGroups(round, ({ call }) =>
    atHead(chain, (blockNumber) => {
      const at = blockNumber === undefined ? { blockTag: 'latest' } : { blockNumber };
      const question = { ...call, ...at, account: address, prepare: false };
      return client.estimateContractGas(question as EstimateContractGasParameters);
    }),
  );
  const { price } = atLeast(await readMarket(client), chain.gasPrice.floor());
  let left = await atHead(chain, (blockNumber) => client.getBalance({ address, blockNumber }));

  const sent: Outgoing[] = [];
  const transactions: Transaction[] = [];
  for (const [place, estimate] of estimates.entries()) {
    const outgoing = round[place] as Outgoing;
    const { call, extraGas = 0n, reject } = outgoing;
    if (estimate.status === 'rejected') {
      const { reason } = estimate;
      reject(refusalIn(reason) === 'NotOperator' ? new NoOperatorError() : reason);
      continue;
    }
    // Rewards are settled as of the block's time, which can take more gas than the estimate did.
    const gas = 2n * estimate.value + 100_000n + extraGas;
    const cost = gas * price + (call.value ?? 0n);
    if (cost > left) {
      reject(new Error('The operator has insufficient funds for gas.'));
      continue;
    }
    left -= cost;
    const data = encodeFunctionData(call as EncodeFunctionDataParameters);
    transactions.push({
      to: call.address,
      data,
      value: call.value,
      gas,
      nonce: first + sent.length,
    });
    sent.push(outgoing);
  }

  const landings = await land(chain, transactions);
  if (landings.some(({ status }) => status === 'fulfilled')) await saveGasFloor(db, chain);
  for (const [place, landing] of landings.entries()) {
    const { resolve, reject } = sent[place] as Outgoing;
    if (landing.status === 'rejected') reject(landing.reason);
    else if (landing.value?.status === 'success') resolve(landing.value);
    else if (landing.value) reject(new Error(`${landing.value.transactionHash} reverted.`));
    else reject(new Error("Another transaction of the operator's was mined in place of this one."));
  }
}
