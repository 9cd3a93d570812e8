import { weeklyReward } from '#domain/points/staking.ts';
import { GROWTH_DAYS, WEEKLY_REWARD_TARGET } from '#domain/scoring/missions.ts';
import { formatAmount, plural } from '#domain/text/display.ts';
import { DAY } from '#domain/time.ts';
import { isOffered, type MissionName } from '#server/scoring/missions/catalogue.ts';
import type { Settings } from '../settings/schema.ts';
import { emissionTermsOf } from './emission-terms.ts';

export const TYPICAL_INDEX = 50;

/** A week of faucet draws. */
export const typicalStake = (faucetAmount: bigint): bigint => 7n * faucetAmount;

/** A pool's builder gets one part for its stakers' four. */
const STAKER_PARTS = 4n;

/** A sentence for each mission that a typical entrant could not finish at the expected turnout. */
export function missionsOutOfReach(settings: Settings, now: number): string[] {
  const { rewards, faucet, missions, starts_at, ends_at } = settings;
  const [scouts, builders] = [BigInt(rewards.expected_scouts), BigInt(rewards.expected_builders)];
  const stake = typicalStake(faucet.amount);
  const terms = emissionTermsOf(settings);
  const scoutEarns = (weightedStake: bigint): bigint =>
    weeklyReward({ ...terms, weightedStake }, TYPICAL_INDEX, stake);

  const isOn = (name: MissionName): boolean =>
    isOffered({ missionRewards: missions.rewards }, name);

  function weekly(mission: MissionName, who: string, share: (ofScout: bigint) => bigint): string[] {
    const expected = share(scoutEarns(scouts * stake * BigInt(TYPICAL_INDEX)));
    if (!isOn(mission) || expected >= WEEKLY_REWARD_TARGET) return [];
    const isCapEnough = share(scoutEarns(0n)) >= WEEKLY_REWARD_TARGET;
    const raise = isCapEnough
      ? 'rewards.weekly_budget'
      : 'rewards.max_apr or faucet.amount, and rewards.weekly_budget with it';
    const need = `${mission} needs ${formatAmount(WEEKLY_REWARD_TARGET)} BP a week`;
    return [`${need}, but each of ${who} would earn ${formatAmount(expected)}. Raise ${raise}.`];
  }

  const from = Math.max(now, (missions.starts_at ?? starts_at).getTime());
  const days = Math.ceil(ends_at.getTime() / DAY) - Math.floor(from / DAY);
  const tooShort =
    `builder_growth and community_most_valuable_scout need ${GROWTH_DAYS} active days, ` +
    `but missions run on ${plural(days, 'day')}. Move ends_at later.`;
  return [
    ...weekly(
      'community_weekly_staking_milestone',
      plural(rewards.expected_scouts, 'scout'),
      (ofScout) => ofScout,
    ),
    ...weekly(
      'builder_weekly_building_milestone',
      plural(rewards.expected_builders, 'builder'),
      (ofScout) => (ofScout * scouts) / STAKER_PARTS / builders,
    ),
    ...(days < GROWTH_DAYS && (isOn('builder_growth') || isOn('community_most_valuable_scout'))
      ? [tooShort]
      : []),
  ];
}
