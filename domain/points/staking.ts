import { HOUR, SECOND, WEEK } from '../time.ts';

export type Address = `0x${string}`;

export const POOL_KIND = { builder: 0, project: 1 } as const;
export type PoolKind = (typeof POOL_KIND)[keyof typeof POOL_KIND];

/** One wallet can have a pool of each kind. */
export interface PoolId {
  kind: PoolKind;
  address: Address;
}

/** One BP, in wei. */
export const BP = 10n ** 18n;

// The Staking contract holds the same figures.
export const CLAIM_INTERVAL = 2 * HOUR;
export const MAX_POSITIONS = 32;
const STAKERS_PERCENT = 80n;
const SCALE = 10n ** 36n;
const YEAR_SECONDS = 365n * 86_400n;
export const WEEK_SECONDS = 7n * 86_400n;

/** Gives stakers 600% a year at weight 100. */
export const DEFAULT_CAP = (6n * SCALE) / (STAKERS_PERCENT * YEAR_SECONDS);

export interface Emission {
  /** Wei emitted each second; 0 once the contest has ended. */
  rate: bigint;
  /** The most that one wei of weighted stake earns in a second, scaled by 1e36. */
  cap: bigint;
  /** The sum of stake × weight over all pools. */
  weightedStake: bigint;
}

function scaledYield({ rate, cap, weightedStake }: Emission): bigint {
  if (rate === 0n) return 0n;
  if (weightedStake <= 0n) return cap;
  const shared = (rate * SCALE) / weightedStake;
  return shared < cap ? shared : cap;
}

/** What one wei of weighted stake brings in over `ms`, scaled by 1e36. The chain counts whole seconds. */
export function accruedOver(emission: Emission, ms: number): bigint {
  return scaledYield(emission) * BigInt(Math.floor(ms / SECOND));
}

/** The stakers' share of a sum of stake × weight × `accruedOver`, in wei. */
export function stakersShare(scaled: bigint): bigint {
  return (scaled * STAKERS_PERCENT) / 100n / SCALE;
}

/** A pool's APR for its stakers, as a percent rounded down to 2 decimals. */
export function aprPercent(emission: Emission, weight: number): number {
  // Adding the unit lost when the cap was rounded makes weight 100 read 600.00, not 599.99.
  const perSecond = scaledYield(emission) + 1n;
  const basisPoints = (perSecond * BigInt(weight) * STAKERS_PERCENT * YEAR_SECONDS * 100n) / SCALE;
  return Number(basisPoints) / 100;
}

/** The emission once `change` wei (negative to unstake) has moved into a pool of this weight. */
export function afterStaking(emission: Emission, weight: number, change: bigint): Emission {
  return { ...emission, weightedStake: emission.weightedStake + change * BigInt(weight) };
}

/** `left` is how many milliseconds the contest still runs: a week counts only until then. */
export function weeklyReward(
  emission: Emission,
  weight: number,
  stake: bigint,
  left = WEEK,
): bigint {
  const accrued = accruedOver(emission, Math.max(0, Math.min(left, WEEK)));
  return stakersShare(accrued * BigInt(weight) * stake);
}

/** The rate at which this much weighted stake just earns the cap; more stake dilutes it. */
export function rateForTurnout(expectedWeightedStake: bigint, cap: bigint = DEFAULT_CAP): bigint {
  return (expectedWeightedStake * cap) / SCALE;
}

export function sameAddress(a: string | null | undefined, b: string | null | undefined): boolean {
  return !!a && !!b && a.toLowerCase() === b.toLowerCase();
}

export function shortAddress(address: string): string {
  return `${address.slice(0, 6)}…${address.slice(-4)}`;
}

/** The contest as the chain had it at one block. */
export interface Market {
  tvl: bigint;
  emission: Emission;
  paused: boolean;
  block: number;
}

/** One wallet's numbers, from the chain. */
export interface Holdings {
  totalBalance: bigint;
  available: bigint;
  staked: bigint;
  stakedOnMe: bigint;
  claimable: bigint;
  stakingClaimable: bigint;
  buildingClaimable: bigint;
  claimed: bigint;
  /** Epoch milliseconds; 0 before the first claim. */
  nextClaimAt: number;
  positions: readonly { kind: PoolKind; target: Address; amount: bigint }[];
}

export function stakeOn(holdings: Holdings | undefined, { kind, address }: PoolId): bigint {
  const held = holdings?.positions.find(
    (at) => at.kind === kind && sameAddress(at.target, address),
  );
  return held?.amount ?? 0n;
}
