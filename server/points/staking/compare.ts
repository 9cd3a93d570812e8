import { eq, ne, sum } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { type Address, zeroAddress } from 'viem';
import { stakingAbi as abi } from '#domain/abi/staking.ts';
import { formatExactAmount } from '#domain/text/display.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import type { Difference } from '#server/platform/chain/events.ts';
import type { ReadState } from '#server/platform/chain/read-together.ts';
import type { Db } from '#server/platform/db/database.ts';
import { payouts } from '../payouts/tables.ts';
import { ledger, pools, positions, weightChanges } from './tables.ts';

interface Stake {
  account: Address;
  kind: number;
  target: Address;
  amount: bigint;
}

const poolKey = (kind: number, target: Address): string => `${kind}:${target}`;
const inBp = (amount: bigint): string => `${formatExactAmount(amount < 0n ? -amount : amount)} BP`;

/** The contract lists no stakers, so it is asked about every wallet that can have got BP. */
async function readAccounts(db: Db): Promise<Address[]> {
  const rows = await union(
    db.select({ address: users.address }).from(users),
    db.select({ address: pools.address }).from(pools),
    db.select({ address: payouts.recipient }).from(payouts),
    db.select({ address: ledger.account }).from(ledger),
  );
  return rows.flatMap(({ address }) => (address && address !== zeroAddress ? address : []));
}

/** Stakes, weights and claims. What strangers hold of a pool goes under the zero address. */
export async function compareStaking(
  db: Db,
  read: ReadState,
  { staking: address }: Deployment,
): Promise<Difference[]> {
  const accounts = await readAccounts(db);
  const asked = accounts.map((account) => [account] as const);
  const holdings = await read({ address, abi, functionName: 'holdingsOf' }, asked);
  const claims = await read({ address, abi, functionName: 'claimsOf' }, asked);
  const mirrored = await db.select().from(positions).where(ne(positions.account, zeroAddress));
  const held = accounts.flatMap((account, place) =>
    (holdings[place] ?? []).map((holding) => ({ account, ...holding })),
  );
  const missed = netOf([...held, ...mirrored.map((row) => ({ ...row, amount: -row.amount }))]);

  const rows = await db.select().from(pools);
  const keys = rows.map((pool) => [pool.kind, pool.address] as const);
  const states = await read({ address, abi, functionName: 'poolOf' }, keys);
  const { kind, target } = weightChanges;
  const openings = await db.selectDistinct({ kind, target }).from(weightChanges);
  const opened = new Set(openings.map((pool) => poolKey(pool.kind, pool.target)));

  const weights: Difference[] = [];
  const totals: Stake[] = [];
  for (const [place, { kind, address: target, ...pool }] of rows.entries()) {
    const [isOpen, staked, weight] = states[place] ?? [false, 0n, 0];
    totals.push({ account: zeroAddress, kind, target, amount: staked - pool.totalStaked });
    if (!isOpen || (weight === pool.weight && opened.has(poolKey(kind, target)))) continue;
    const note = `The pool of ${target} has weight ${weight}, not ${pool.weight}.`;
    weights.push({ eventName: 'WeightSet', args: { kind, target, weight }, note });
  }
  const known = new Set(rows.map((pool) => poolKey(pool.kind, pool.address)));
  const explained = missed
    .filter((stake) => known.has(poolKey(stake.kind, stake.target)))
    .map((stake) => ({ ...stake, account: zeroAddress, amount: -stake.amount }));
  const stakers = new Set([...held, ...mirrored].map(({ account }) => account));
  const claimed = new Map(accounts.map((account, place) => [account, claims[place]?.[0] ?? 0n]));
  const isBuildersOnly = (account: Address): boolean =>
    !stakers.has(account) && rows.some((pool) => pool.address === account);
  return [
    ...weights,
    ...[...missed, ...netOf([...totals, ...explained])].map(movementOf),
    ...(await missedClaims(db, claimed, isBuildersOnly)),
  ];
}

/** The sum for each account and pool, where it is not 0. */
function netOf(stakes: Stake[]): Stake[] {
  const sums = new Map<string, Stake>();
  for (const { account, kind, target, amount } of stakes) {
    const key = account + poolKey(kind, target);
    sums.set(key, { account, kind, target, amount: amount + (sums.get(key)?.amount ?? 0n) });
  }
  return [...sums.values()].filter(({ amount }) => amount !== 0n);
}

function movementOf(stake: Stake): Difference {
  const { account, target, amount } = stake;
  const isMore = amount > 0n;
  const who = account === zeroAddress ? 'Unknown wallets have' : `${account} has`;
  return {
    eventName: isMore ? 'Staked' : 'Unstaked',
    args: { ...stake, amount: isMore ? amount : -amount },
    note: `${who} ${inBp(amount)} ${isMore ? 'more' : 'less'} staked on ${target}.`,
  };
}

/** The contract keeps only the sum of a wallet's claims, and not how they were earned. */
async function missedClaims(
  db: Db,
  claimed: Map<Address, bigint>,
  isBuildersOnly: (account: Address) => boolean,
): Promise<Difference[]> {
  const rows = await db
    .select({ account: ledger.account, amount: sum(ledger.amount).mapWith(BigInt) })
    .from(ledger)
    .where(eq(ledger.type, 'claim'))
    .groupBy(ledger.account);
  const mirrored = new Map(rows.map(({ account, amount }) => [account, amount]));
  return [...claimed].flatMap(([account, total]): Difference[] => {
    const amount = total - (mirrored.get(account) ?? 0n);
    if (amount <= 0n) return [];
    const buildingReward = isBuildersOnly(account) ? amount : 0n;
    const args = { account, stakingReward: amount - buildingReward, buildingReward };
    return [{ eventName: 'Claimed', args, note: `${account} has claimed ${inBp(amount)} more.` }];
  });
}
