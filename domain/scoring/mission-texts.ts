import type { Mission, MissionTask } from '../api/types.ts';
import { BP } from '../points/staking.ts';
import { DAU_THRESHOLD, GROWTH_DAYS, WEEKLY_REWARD_TARGET } from './missions.ts';

export const WEEKLY_BP = Number(WEEKLY_REWARD_TARGET / BP);
const KEEP_DAU = `Keep DAU > ${DAU_THRESHOLD} for ${GROWTH_DAYS} Days`;

export const MISSION_TITLES: Record<Mission['mission']['name'], string> = {
  builder_starter: 'Builder starter',
  builder_growth: 'Builder growth',
  builder_weekly_building_milestone: 'Weekly building milestone',
  community_weekly_staking_milestone: 'Weekly staking milestone',
  community_most_valuable_scout: 'Most valuable scout',
};

export const TASK_TITLES: Record<MissionTask['name'], string> = {
  claim_builder_attestation: 'Claim builder attestation',
  submit_project: 'Submit a project',
  deploy_demo_contract: 'Deploy a demo contract',
  deploy_project_contract: 'Deploy your project’s contract',
  project_be_staked: 'Have your project staked on',
  dau_gt_10_achieved: KEEP_DAU,
  weekly_earned_building_rewards: `Claim ${WEEKLY_BP} BP of building rewards in the week`,
  claim_backer_attestation: 'Claim backer attestation',
  stake_on_builder_or_project: 'Stake on a builder or a project',
  weekly_earned_staking_rewards: `Claim ${WEEKLY_BP} BP of staking rewards in the week`,
  staked_project_growth_progress: KEEP_DAU,
};

/** Whole BP, rounded down, or days. */
export function progressOf({ value }: MissionTask): { value: number; max: number } | null {
  if (value === null) return null;
  if (/^\d+$/.test(value)) return { value: Number(BigInt(value) / BP), max: WEEKLY_BP };
  const [current, max]: [number, number] = JSON.parse(value);
  return { value: current, max };
}
