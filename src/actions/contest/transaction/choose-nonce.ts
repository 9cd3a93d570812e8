import { TransactionError } from '#domain/points/transaction.ts';
import { MINUTE } from '#domain/time.ts';
import type { Wallet } from '#src/chain/wallets.ts';
import type { Store } from '#src/store/database/database.ts';
import type { TransactionRow } from '#src/store/log/projections.ts';

/** No node lags for longer, and after that the chain knows better: it may have lost a block. */
const LAG = MINUTE;

/**
 * The next nonce, from a node's count and what this device has sent. For a practice wallet:
 *
 * 1. One transaction is open at a time. One behind a dropped one would be mined along with a retry.
 * 2. The next after a lost one takes its nonce, so that only one of the two can be mined.
 */
export async function chooseNonce(
  store: Store,
  { address, direct }: Pick<Wallet, 'address' | 'direct'>,
  counted: number,
): Promise<number> {
  const rows = await store.transactions
    .filter((row) => row.from === address && row.direct === direct)
    .toArray();
  if (direct && rows.some(({ outcome }) => !outcome)) {
    throw new TransactionError({ reason: 'earlierPending' });
  }
  const taken = rows.filter(hasTakenNonce);
  const recent = taken.filter(({ at }) => store.now() - at < LAG);
  const lost = rows.filter((row) => isLost(row) && taken.every(({ nonce }) => nonce < row.nonce));
  const next = Math.max(counted, ...recent.map(({ nonce }) => nonce + 1));
  return Math.min(next, ...lost.map(({ nonce }) => nonce));
}

function hasTakenNonce({ outcome }: TransactionRow): boolean {
  if (outcome?.status !== 'failed') return true;
  const { failure } = outcome;
  return failure.reason === 'superseded' || (failure.reason === 'reverted' && failure.mined);
}

function isLost({ outcome }: TransactionRow): boolean {
  return outcome?.status === 'failed' && outcome.failure.reason === 'lost';
}
