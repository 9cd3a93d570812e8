import { setTimeout as delay } from 'node:timers/promises';
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type EncodeFunctionDataParameters,
  type EstimateContractGasParameters,
  encodeFunctionData,
  type Hash,
  type Hex,
  type TransactionReceipt,
  TransactionReceiptNotFoundError,
} from 'viem';
import type { Services } from '../services.ts';
import { type Chain, operatorOf } from './connect.ts';
import { type Bid, feesOf, isOutbid, outbid, readMarket } from './fees.ts';
import { StuckTransactionError } from './outage.ts';

/** How many of the chain's poll intervals an offer waits to be mined, before a higher one. */
const PATIENCE = 10;
const OFFERS = 4;

type Writes = 'nonpayable' | 'payable';

interface Call<A extends Abi, Name extends ContractFunctionName<A, Writes>> {
  address: Address;
  abi: A;
  functionName: Name;
  args?: ContractFunctionArgs<A, Writes, Name>;
  value?: bigint;
}

interface Transaction {
  to: Address;
  data: Hex;
  value: bigint | undefined;
  gas: bigint;
  nonce: number;
}

/**
 * The one way that a running server sends a transaction. Resolves once it has succeeded. If the
 * contract would refuse the call, nothing is sent, and `refusalIn` names the reason.
 *
 * 1. Replicas take turns, and always use the first nonce that is not mined. So nothing queues
 *    behind a stuck transaction, and there is no state to lose in a crash.
 * 2. Whatever already waits at that nonce is outbid. Either of the two may be mined, so every
 *    caller must be a job that looks at the chain and is safe to repeat.
 */
export function sendAsOperator<const A extends Abi, Name extends ContractFunctionName<A, Writes>>(
  services: Pick<Services, 'chain' | 'exclusively' | 'log'>,
  call: Call<A, Name>,
  extraGas = 0n,
): Promise<TransactionReceipt> {
  const { chain, log } = services;
  return services.exclusively('operator', async () => {
    // Read before the estimate: a copy that is mined in between then takes this nonce with it.
    const nonce = await minedCount(chain);
    const estimate = await chain.client.estimateContractGas({
      ...call,
      account: operatorOf(chain).account.address,
      blockTag: 'latest',
    } as EstimateContractGasParameters);
    const transaction = {
      to: call.address,
      data: encodeFunctionData(call as EncodeFunctionDataParameters),
      value: call.value,
      // Rewards are settled as of the block's time, which can take more gas than the estimate did.
      gas: 2n * estimate + 100_000n + extraGas,
      nonce,
    };

    const hashes: Hash[] = [];
    let bid: Bid | undefined;
    for (let round = 1; round <= OFFERS; round++) {
      const offer = await makeOffer(chain, transaction, bid);
      if (offer) hashes.push(offer.hash);
      bid = offer?.bid ?? bid;
      if (await isMinedSoon(chain, nonce)) return receiptAmong(chain, hashes);
      log.warn({ nonce, hash: offer?.hash }, "The operator's transaction is not mined yet");
    }
    throw new StuckTransactionError(`The operator's transaction ${nonce} is not being mined.`);
  });
}

function minedCount(chain: Chain): Promise<number> {
  return chain.client.getTransactionCount({
    address: operatorOf(chain).account.address,
    blockTag: 'latest',
  });
}

/** Raises the fee until a node takes it. Undefined if the ceiling or a mined nonce comes first. */
async function makeOffer(
  chain: Chain,
  transaction: Transaction,
  last: Bid | undefined,
): Promise<{ hash: Hash; bid: Bid } | undefined> {
  const market = await readMarket(chain.client);
  for (let bid = last ? outbid(last, market) : market; bid; bid = outbid(bid, market)) {
    const signed = await operatorOf(chain).signTransaction({ ...transaction, ...feesOf(bid) });
    try {
      return {
        hash: await chain.client.sendRawTransaction({ serializedTransaction: signed }),
        bid,
      };
    } catch (error) {
      if ((await minedCount(chain)) > transaction.nonce) return undefined;
      if (!isOutbid(error)) throw error;
    }
  }
  return undefined;
}

async function isMinedSoon(chain: Chain, nonce: number): Promise<boolean> {
  const deadline = performance.now() + PATIENCE * chain.pollInterval;
  while ((await minedCount(chain)) <= nonce) {
    if (performance.now() > deadline) return false;
    await delay(chain.client.pollingInterval);
  }
  return true;
}

async function receiptAmong(
  { client, pollInterval }: Chain,
  hashes: Hash[],
): Promise<TransactionReceipt> {
  // A node can count a transaction a moment before it serves the receipt.
  for (const pause of [0, pollInterval / 10, pollInterval]) {
    await delay(pause);
    for (const hash of hashes) {
      const receipt = await client.getTransactionReceipt({ hash }).catch((error) => {
        if (!(error instanceof TransactionReceiptNotFoundError)) throw error;
      });
      if (receipt?.status === 'success') return receipt;
      if (receipt) throw new Error(`Transaction ${hash} reverted.`);
    }
  }
  throw new Error("An earlier transaction of the operator's was mined in place of this one.");
}
