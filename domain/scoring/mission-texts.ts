import type { Mission, MissionTask } from '../api/types.ts';
import { t } from '../language/t.ts';
import { BP } from '../points/staking.ts';
import { DAU_THRESHOLD, GROWTH_DAYS, WEEKLY_REWARD_TARGET } from './missions.ts';

export const WEEKLY_BP = Number(WEEKLY_REWARD_TARGET / BP);
const KEEP_DAU = t('Keep DAU > {dauThreshold} for {growthDays} Days', {
  dauThreshold: DAU_THRESHOLD,
  growthDays: GROWTH_DAYS,
});

export const missionTitle = (name: Mission['mission']['name']): string =>
  ({
    builder_starter: t('Builder starter'),
    builder_growth: t('Builder growth'),
    builder_weekly_building_milestone: t('Weekly building milestone'),
    community_weekly_staking_milestone: t('Weekly staking milestone'),
    community_most_valuable_scout: t('Most valuable scout'),
  })[name];

export const TASK_TITLES: Record<MissionTask['name'], string> = {
  claim_builder_attestation: t('Claim builder attestation'),
  submit_project: t('Submit a project'),
  deploy_demo_contract: t('Deploy a demo contract'),
  deploy_project_contract: t('Deploy your project’s contract'),
  project_be_staked: t('Have your project staked on'),
  dau_gt_10_achieved: KEEP_DAU,
  weekly_earned_building_rewards: t('Claim {weeklyBp} BP of building rewards in the week', {
    weeklyBp: WEEKLY_BP,
  }),
  claim_backer_attestation: t('Claim backer attestation'),
  stake_on_builder_or_project: t('Stake on a builder or a project'),
  weekly_earned_staking_rewards: t('Claim {weeklyBp} BP of staking rewards in the week', {
    weeklyBp: WEEKLY_BP,
  }),
  staked_project_growth_progress: KEEP_DAU,
};

/** Whole BP, rounded down, or days. */
export function progressOf({ value }: MissionTask): { value: number; max: number } | null {
  if (value === null) return null;
  if (/^\d+$/.test(value)) return { value: Number(BigInt(value) / BP), max: WEEKLY_BP };
  const [current, max]: [number, number] = JSON.parse(value);
  return { value: current, max };
}
