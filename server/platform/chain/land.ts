import { setTimeout as delay } from 'node:timers/promises';
import { type Address, type Hex, keccak256, type TransactionReceipt } from 'viem';
import { type Connection, operatorOf } from './connect.ts';
import { atLeast, type Bid, doubled, feeRefusalIn, feesOf, outbid, readMarket } from './fees.ts';
import { pausesFor } from './lag.ts';
import { StuckTransactionError } from './outage.ts';

export interface Transaction {
  to: Address | undefined;
  data: Hex;
  value?: bigint | undefined;
  gas: bigint;
  nonce: number;
}

/** Null if another transaction took its nonce. */
type Landing = PromiseSettledResult<TransactionReceipt | null>;

interface Flight {
  transaction: Transaction;
  /** Every version that a node may have got, the newest last. */
  signed: Hex[];
  bid?: Bid;
}

/** How many of the chain's poll intervals an offer waits to be mined, before a higher one. */
const PATIENCE = 10;
const OFFERS = 4;
/** Few enough that they cannot arrive further out of order than a node's queue allows. */
const AT_ONCE = 20;

/** Like `Promise.allSettled` over `map`, a few at a time. */
export async function inGroups<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<PromiseSettledResult<Result>[]> {
  const results: PromiseSettledResult<Result>[] = [];
  while (results.length < items.length) {
    const group = items.slice(results.length, results.length + AT_ONCE);
    results.push(...(await Promise.allSettled(group.map(work))));
  }
  return results;
}

/**
 * Gets the operator's transactions, of consecutive nonces, mined. Whatever holds one of the nonces
 * is outbid, one that a node drops is sent again, and one that is stuck is offered a higher fee.
 */
export async function land(chain: Connection, transactions: Transaction[]): Promise<Landing[]> {
  const flights = transactions.map((transaction): Flight => ({ transaction, signed: [] }));
  let waiting = flights;
  let mined = 0;
  let refusal: { flight: Flight | undefined; reason: unknown } | undefined;
  for (let round = 1; round <= OFFERS && waiting.length > 0; round++) {
    const market = await readMarket(chain.client);
    // The first goes alone, and finds out for all what the node will take.
    const offers = await inGroups(waiting.slice(0, 1), (flight) => offer(chain, flight, market));
    if (offers[0]?.status === 'fulfilled') {
      offers.push(...(await inGroups(waiting.slice(1), (flight) => offer(chain, flight, market))));
    }
    // Nothing can be mined behind one that was refused.
    const place = offers.findIndex(({ status }) => status === 'rejected');
    if (place >= 0) {
      refusal = { flight: waiting[place], reason: (offers[place] as PromiseRejectedResult).reason };
      waiting = waiting.slice(0, place);
    }
    if (!waiting[0]) break;
    mined = await waitFor(chain, waiting);
    // A reorg took back an earlier transaction. Only a new round can fill its nonce.
    if (mined < waiting[0].transaction.nonce) break;
    waiting = waiting.filter(({ transaction }) => transaction.nonce >= mined);
  }

  return inGroups(flights, async (flight) => {
    const { nonce } = flight.transaction;
    if (nonce < mined) return receiptOf(chain, flight);
    // The reason is this one's own only if no other stood in its way.
    if (refusal && refusal.flight === flights[0]) throw refusal.reason;
    throw new StuckTransactionError(`The operator's transaction ${nonce} is not being mined.`);
  });
}

function minedCount(chain: Connection): Promise<number> {
  const { address } = operatorOf(chain).account;
  return chain.client.getTransactionCount({ address, blockTag: 'latest' });
}

/** Raises the fee until a node takes it, the nonce is spent, or the ceiling is reached. */
async function offer(chain: Connection, flight: Flight, suggested: Bid): Promise<void> {
  const { transaction } = flight;
  const market = atLeast(suggested, chain.gasPrice.floor());
  let bid = flight.bid ? outbid(flight.bid, market) : market;
  let wasBelowMinimum = false;
  while (bid) {
    const signed = await sign(chain, transaction, bid);
    const error = await chain.client.sendRawTransaction({ serializedTransaction: signed }).then(
      () => undefined,
      (failure: unknown) => failure,
    );
    const refusal = feeRefusalIn(error);
    if (refusal === 'belowMinimum') {
      [bid, wasBelowMinimum] = [doubled(bid, suggested), true];
      if (!bid) throw error;
    } else if (refusal === 'outbid') {
      bid = outbid(bid, market);
    } else {
      flight.signed.push(signed);
      flight.bid = bid;
      if (wasBelowMinimum) chain.gasPrice.raise(bid.tip ?? bid.price);
      if (!error || refusal === 'known' || /nonce too low/i.test(String(error))) return;
      if ((await minedCount(chain)) > transaction.nonce) return;
      throw error;
    }
  }
}

/** By the account itself: the wallet client would first ask the node for its chain's id. */
async function sign(chain: Connection, transaction: Transaction, bid: Bid): Promise<Hex> {
  const { account } = operatorOf(chain);
  const whole = { ...transaction, ...feesOf(bid), chainId: chain.network.chain_id };
  return (await account.signTransaction?.(whole)) as Hex;
}

/** Resolves to the number of mined nonces, once it is past all of these or has long stood still. */
async function waitFor(chain: Connection, flights: Flight[]): Promise<number> {
  const goal = (flights.at(-1)?.transaction.nonce ?? -1) + 1;
  let mined = 0;
  let [movedAt, sentAt] = [performance.now(), performance.now()];
  while (mined < goal) {
    const count = await minedCount(chain);
    const now = performance.now();
    if (count > mined) [mined, movedAt, sentAt] = [count, now, now];
    if (mined >= goal || now - movedAt > PATIENCE * chain.pollInterval) break;
    if (now - sentAt > 1.5 * chain.pollInterval) {
      sentAt = now;
      const unmined = flights.filter(({ transaction }) => transaction.nonce >= mined);
      await resend(
        chain,
        unmined.flatMap(({ signed }) => signed.slice(-1)),
      );
    }
    await delay(chain.client.pollingInterval);
  }
  return mined;
}

/** A node that has dropped the first may have evicted those behind it. One that has not refuses it. */
async function resend({ client }: Connection, signed: Hex[]): Promise<void> {
  const send = (serializedTransaction: Hex) => client.sendRawTransaction({ serializedTransaction });
  const [first] = await inGroups(signed.slice(0, 1), send);
  if (first?.status === 'fulfilled') await inGroups(signed.slice(1), send);
}

/** One machine can count a transaction before another serves its receipt. */
async function receiptOf(chain: Connection, flight: Flight): Promise<TransactionReceipt | null> {
  for (const pause of [0, ...pausesFor(chain)]) {
    await delay(pause);
    for (const hash of flight.signed.map((signed) => keccak256(signed)).reverse()) {
      const receipt = await chain.client.getTransactionReceipt({ hash }).catch((error) => {
        if (error.name !== 'TransactionReceiptNotFoundError') throw error;
      });
      if (!receipt) continue;
      chain.head.raise(Number(receipt.blockNumber));
      return receipt;
    }
  }
  return null;
}
