import { and, count, eq, gt, gte, ne, sum } from 'drizzle-orm';
import { type Address, parseGwei } from 'viem';
import { dayStartOf } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { hasRoom } from '#server/platform/chain/endpoints.ts';
import { atLeast } from '#server/platform/chain/fees.ts';
import { readGasFloor } from '#server/platform/chain/gas-floor.ts';
import { atHead } from '#server/platform/chain/lag.ts';
import { SHARE } from '#server/platform/chain/quota.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { payouts } from '../payouts/tables.ts';
import { faucetDraws } from './tables.ts';

/** A first stake's limit is about 275,000, and wallets hold back up to twice the price. */
export const GAS_FOR_A_STAKE = 600_000n;
/** That, and about eight more stakes or claims. */
const GAS_FOR_A_DRAW = 2_000_000n;
/** For a draw before the chain has ever answered. If it is too low, the person can ask for more gas. */
const GUESSED_PRICE = parseGwei('1');
const TOP_UPS_A_DAY = 2;

type Terms = Pick<ContestRow, 'faucetGas' | 'faucetDailyGas' | 'expectedPeople'>;

/** What a wallet is filled up to, and the most that is given in a UTC day. */
export function gasTermsAt(terms: Terms, price: bigint): { level: bigint; daily: bigint } {
  const level = terms.faucetGas ?? GAS_FOR_A_DRAW * price;
  const daily = terms.faucetDailyGas ?? level * BigInt(TOP_UPS_A_DAY * terms.expectedPeople);
  return { level, daily };
}

export interface Need {
  /** 0 for a wallet that is at least half full. */
  topUp: bigint;
  /** It cannot pay for a stake, and the faucet could mend that. Unknown if the chain is silent. */
  isStranded: boolean | undefined;
}

export async function readNeed(
  { db, chain }: Services,
  terms: Terms,
  address: Address,
): Promise<Need> {
  const readBalance = (blockNumber: bigint | undefined): Promise<bigint> =>
    chain.client.getBalance({ address, blockNumber });
  const [, balance] = hasRoom(chain, SHARE.transactions)
    ? await Promise.all([chain.gasPrice.read(), atHead(chain, readBalance)]).catch(() => [])
    : [];
  const suggested = { price: chain.gasPrice.last() ?? GUESSED_PRICE, tip: undefined };
  const { price } = atLeast(suggested, await readGasFloor(db));
  const { level } = gasTermsAt(terms, price);
  if (balance === undefined) return { topUp: level, isStranded: undefined };
  const topUp = 2n * balance < level ? level - balance : 0n;
  return { topUp, isStranded: topUp > 0n && balance < GAS_FOR_A_STAKE * price };
}

/** By default the day's budget is a number of top-ups, so that no move of the price can spend it. */
export async function canAfford(
  tx: Db,
  terms: Terms,
  topUp: bigint,
  now: number,
): Promise<boolean> {
  const isToday = gte(faucetDraws.drawnAt, new Date(dayStartOf(now)));
  const given = onlyRow(
    await tx
      .select({ gas: sum(payouts.gas), topUps: count() })
      .from(faucetDraws)
      .innerJoin(payouts, eq(payouts.id, faucetDraws.payoutId))
      .where(and(isToday, ne(payouts.status, 'failed'), gt(payouts.gas, 0n))),
  );
  return terms.faucetDailyGas === null
    ? given.topUps < TOP_UPS_A_DAY * terms.expectedPeople
    : BigInt(given.gas ?? 0) + topUp <= terms.faucetDailyGas;
}
