import { DEFAULT_CAP, WEEK_SECONDS } from '#domain/points/staking.ts';
import type { EmissionTerms } from '#server/platform/chain/deploy.ts';
import type { Settings } from '../settings/schema.ts';

/** What `DEFAULT_CAP` yields, in hundredths of a percent. */
const DEFAULT_APR = 60_000n;

export function emissionTermsOf({ rewards, starts_at, ends_at }: Settings): EmissionTerms {
  return {
    rate: rewards.weekly_budget / WEEK_SECONDS,
    cap: (DEFAULT_CAP * BigInt(Math.round(rewards.max_apr * 100))) / DEFAULT_APR,
    startsAt: starts_at,
    endsAt: ends_at,
  };
}

/** The settings that give this rate and cap, before rounding took a little off. */
export function rewardsBehind(rate: bigint, cap: bigint): { weeklyBudget: number; maxApr: number } {
  const [toMillionths, million] = [10n ** 12n, 1e6];
  return {
    weeklyBudget: Number(((rate + 1n) * WEEK_SECONDS) / toMillionths) / million,
    maxApr: Number(((cap + 1n) * DEFAULT_APR) / DEFAULT_CAP) / 100,
  };
}
