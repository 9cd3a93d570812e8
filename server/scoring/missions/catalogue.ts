import type { Mission, MissionTask } from '#domain/api/types.ts';
import { BP } from '#domain/points/staking.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Period } from '#domain/time.ts';
import { WEEK } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';

export type MissionName = Mission['mission']['name'];
export type TaskName = MissionTask['name'];
export type Side = 'builder' | 'community';

export interface Definition {
  side: Side;
  /** What it pays once for. */
  per: 'user' | 'project' | 'week';
  tasks: TaskName[];
  /** Whole units of the prize, and whole BP, unless the contest sets others. */
  prize: number;
  bp: number;
}

export const MISSIONS: Record<MissionName, Definition> = {
  builder_weekly_building_milestone: {
    side: 'builder',
    per: 'week',
    tasks: ['weekly_earned_building_rewards'],
    prize: 20,
    bp: 100,
  },
  builder_growth: {
    side: 'builder',
    per: 'project',
    tasks: ['deploy_project_contract', 'project_be_staked', 'dau_gt_10_achieved'],
    prize: 200,
    bp: 1000,
  },
  builder_starter: {
    side: 'builder',
    per: 'user',
    tasks: ['claim_builder_attestation', 'submit_project', 'deploy_demo_contract'],
    prize: 10,
    bp: 100,
  },
  community_weekly_staking_milestone: {
    side: 'community',
    per: 'week',
    tasks: [
      'claim_backer_attestation',
      'stake_on_builder_or_project',
      'weekly_earned_staking_rewards',
    ],
    prize: 5,
    bp: 50,
  },
  community_most_valuable_scout: {
    side: 'community',
    per: 'user',
    tasks: ['staked_project_growth_progress'],
    prize: 50,
    bp: 500,
  },
};

export const MISSION_NAMES = Object.keys(MISSIONS) as MissionName[];

export function rewardOf(
  contest: Pick<ContestRow, 'missionRewards'>,
  name: MissionName,
): { prize: number; bp: bigint } {
  const { prize, bp } = { ...MISSIONS[name], ...contest.missionRewards[name] };
  return { prize, bp: BigInt(bp) * BP };
}

/** A mission that is set to nothing is not shown, and cannot be claimed. */
export function isOffered(contest: Pick<ContestRow, 'missionRewards'>, name: MissionName): boolean {
  const { prize, bp } = rewardOf(contest, name);
  return prize > 0 || bp > 0n;
}

export type Dates = Pick<ContestRow, 'missionsStartAt' | 'startedAt' | 'endedAt'>;

/** Only what happens within it counts for a mission. */
export function seasonOf({ missionsStartAt, startedAt, endedAt }: Dates): Period {
  return { from: (missionsStartAt ?? startedAt).getTime(), to: endedAt.getTime() };
}

/** The Mondays, at midnight UTC, of the season's weeks so far. Newest first. */
export function weeksSoFar(season: Period, now: number): number[] {
  const latest = weekStartOf(Math.min(now, season.to - 1));
  const length = (latest - weekStartOf(season.from)) / WEEK + 1;
  return Array.from({ length }, (_, age) => latest - age * WEEK);
}
