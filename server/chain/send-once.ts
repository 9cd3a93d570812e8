import { setTimeout as pause } from 'node:timers/promises';
import type { Address, Hex } from 'viem';
import { MINUTE } from '../../domain/time.ts';
import { StartupError } from '../startup-error.ts';
import { type Connection, operatorOf } from './connect.ts';

/** Remembers one transaction's nonce across runs. */
export interface NonceBook {
  nonce: number | undefined;
  record(nonce: number): Promise<void>;
}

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
  const operator = operatorOf(chain);
  const { address } = operator.account;
  const nextNonce = (): Promise<number> =>
    client.getTransactionCount({ address, blockTag: 'pending' });

  async function fateOf(nonce: number): Promise<'open' | 'done' | 'wasted'> {
    const blockNumber = await client.getBlockNumber();
    if ((await client.getTransactionCount({ address, blockNumber })) <= nonce) return 'open';
    return (await step.tookEffect(nonce, blockNumber)) ? 'done' : 'wasted';
  }

  let { nonce } = book;
  const earlier = nonce === undefined ? 'wasted' : await fateOf(nonce);
  if (nonce === undefined || earlier === 'wasted') {
    nonce = await nextNonce();
    await book.record(nonce);
  }
  if (earlier === 'done') return nonce;

  try {
    await operator.sendTransaction({ to: step.to, data: step.data, nonce });
  } catch (error) {
    // A node refuses a copy of what it already holds, unless the price has risen since.
    if ((await nextNonce()) <= nonce) throw error;
  }

  const deadline = performance.now() + PATIENCE;
  while (performance.now() < deadline) {
    // Behind one address there may be several nodes, some a block behind.
    const fate = await fateOf(nonce).catch(() => 'open');
    if (fate === 'done') return nonce;
    if (fate === 'wasted') throw new StartupError(`The operator’s transaction ${nonce} failed.`);
    await pause(client.pollingInterval);
  }
  throw new StartupError(`The operator’s transaction ${nonce} has not been mined yet.`);
}
