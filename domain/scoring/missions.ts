import type { ReplyOf } from '../api/types.ts';
import { BP } from '../points/staking.ts';
import { WEEK } from '../time.ts';

/** The rewards to claim in one UTC week, in wei. */
export const WEEKLY_REWARD_TARGET = 30n * BP;

/** A day counts towards growth when more than this many outside the team call the project. */
export const DAU_THRESHOLD = 10;
export const GROWTH_DAYS = 30;

/** How long after the contest's end a completed mission can be claimed. */
export const CLAIM_GRACE = WEEK;

type MissionName = ReplyOf<'GET /api/missions/builder'>['data'][number]['mission']['name'];

/** The id of a mission that is repeated for each project or week. With no key, the start of one. */
export function missionId(name: MissionName, key: number | string = ''): string {
  return `${name}-${key}`;
}
