import { and, eq, gte, ne, sum } from 'drizzle-orm';
import { type Address, parseGwei } from 'viem';
import { dayStartOf } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import type { Chain } from '#server/platform/chain/connect.ts';
import { hasRoom } from '#server/platform/chain/endpoints.ts';
import { atHead } from '#server/platform/chain/lag.ts';
import { SHARE } from '#server/platform/chain/quota.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { payouts } from '../payouts/tables.ts';
import { faucetDraws } from './tables.ts';

/** A first stake's limit is about 275,000, and wallets hold back up to twice the price. */
export const GAS_FOR_A_STAKE = 600_000n;
/** That, and about eight more stakes or claims. */
const GAS_FOR_A_DRAW = 2_000_000n;
/** For a draw while the chain is silent. If it is too low, the person can ask for more gas. */
const GUESSED_PRICE = parseGwei('1');
const TOP_UPS_A_DAY = 2n;

type Terms = Pick<ContestRow, 'faucetGas' | 'faucetDailyGas' | 'expectedPeople'>;

/** What a wallet is filled up to, and the most that is given in a UTC day. */
export function gasTermsAt(terms: Terms, price: bigint): { level: bigint; daily: bigint } {
  const level = terms.faucetGas ?? GAS_FOR_A_DRAW * price;
  const daily = terms.faucetDailyGas ?? level * TOP_UPS_A_DAY * BigInt(terms.expectedPeople);
  return { level, daily };
}

export interface Need {
  /** 0 for a wallet that is at least half full. */
  topUp: bigint;
  daily: bigint;
  /** It cannot pay for a stake, and the faucet could mend that. Unknown if the chain is silent. */
  isStranded: boolean | undefined;
}

export async function readNeed(chain: Chain, terms: Terms, address: Address): Promise<Need> {
  const readBalance = (blockNumber: bigint | undefined): Promise<bigint> =>
    chain.client.getBalance({ address, blockNumber });
  const [price, balance] = hasRoom(chain, SHARE.transactions)
    ? await Promise.all([chain.gasPrice.read(), atHead(chain, readBalance)]).catch(() => [])
    : [];
  const { level, daily } = gasTermsAt(terms, price ?? GUESSED_PRICE);
  if (price === undefined || balance === undefined) {
    return { topUp: level, daily, isStranded: undefined };
  }
  const topUp = 2n * balance < level ? level - balance : 0n;
  return { topUp, daily, isStranded: topUp > 0n && balance < GAS_FOR_A_STAKE * price };
}

export async function gasGivenToday(tx: Db, now: number): Promise<bigint> {
  const midnight = new Date(dayStartOf(now));
  const rows = await tx
    .select({ gas: sum(payouts.gas) })
    .from(faucetDraws)
    .innerJoin(payouts, eq(payouts.id, faucetDraws.payoutId))
    .where(and(gte(faucetDraws.drawnAt, midnight), ne(payouts.status, 'failed')));
  return BigInt(onlyRow(rows).gas ?? 0);
}
