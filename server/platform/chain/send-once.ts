import { setTimeout as pause } from 'node:timers/promises';
import type { Address, Hex } from 'viem';
import { MINUTE } from '#domain/time.ts';
import { StartupError } from '../startup-error.ts';
import { type Connection, operatorOf } from './connect.ts';
import { atHead } from './lag.ts';
import { land, type Transaction } from './land.ts';

/** Remembers one transaction's nonce across runs. */
export interface NonceBook {
  nonce: number | undefined;
  record(nonce: number): Promise<void>;
}

export const FORGETFUL_BOOK: NonceBook = { nonce: undefined, record: async () => {} };

interface Step {
  to?: Address;
  data: Hex;
  tookEffect(nonce: number, blockNumber: bigint): Promise<boolean>;
}

const PATIENCE = 2 * MINUTE;

/**
 * Gets a transaction mined once, however often the process dies. Resolves to its nonce.
 *
 * 1. The nonce is recorded before anything is sent with it, and every copy uses that nonce, so the
 *    chain takes one copy at most.
 * 2. Another is taken only if one block shows both that the nonce is spent and that it had no effect.
 */
export async function sendOnce(chain: Connection, book: NonceBook, step: Step): Promise<number> {
  const { client } = chain;
  const { address } = operatorOf(chain).account;
  const countAt = (blockNumber: bigint | undefined): Promise<number> =>
    client.getTransactionCount({ address, blockNumber });

  const fateOf = (nonce: number): Promise<'open' | 'done' | 'wasted'> =>
    atHead(chain, async (known) => {
      const blockNumber = known ?? (await client.getBlockNumber());
      if ((await countAt(blockNumber)) <= nonce) return 'open';
      return (await step.tookEffect(nonce, blockNumber)) ? 'done' : 'wasted';
    });

  let { nonce } = book;
  const earlier = nonce === undefined ? 'wasted' : await fateOf(nonce);
  if (nonce === undefined || earlier === 'wasted') {
    const pending = await client.getTransactionCount({ address, blockTag: 'pending' });
    nonce = Math.max(pending, await atHead(chain, countAt));
    await book.record(nonce);
  }
  if (earlier === 'done') return nonce;

  const { to, data } = step;
  const deadline = performance.now() + PATIENCE;
  // It is open again if a reorg took it back.
  while (performance.now() < deadline) {
    const [landing] = await Promise.allSettled([send(chain, { to, data, nonce })]);
    const fate = await fateOf(nonce);
    if (fate === 'done') return nonce;
    if (fate === 'wasted') throw new StartupError(`The operator’s transaction ${nonce} failed.`);
    if (landing.status === 'rejected') throw landing.reason;
    await pause(client.pollingInterval);
  }
  throw new StartupError(`The operator’s transaction ${nonce} has not been mined yet.`);
}

async function send(chain: Connection, call: Omit<Transaction, 'gas'>): Promise<void> {
  const { to, data } = call;
  const account = operatorOf(chain).account.address;
  const estimate = await atHead(chain, (blockNumber) =>
    chain.client.estimateGas({ account, to, data, blockNumber, prepare: false }),
  );
  const [landing] = await land(chain, [{ ...call, gas: estimate + estimate / 10n }]);
  if (landing?.status === 'rejected') throw landing.reason;
}
