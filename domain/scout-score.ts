import { buildIndex } from './build-index.ts';
import { BP } from './points/staking.ts';
import { weekStartOf } from './scoring/index-weeks.ts';
import { type Period, WEEK } from './time.ts';

/** Raise `version` with any change: every week is then scored again. */
export const SCOUT_RULES = {
  version: 1,
  /** A scout's stakes count as adding up to at least this, so dust earns little. */
  leastTotal: 1000n * BP,
  /** So one lucky pick earns little. */
  largestShare: 1 / 3,
} as const;

/** A pool that is not the scout's own or their team's, in one week. */
export interface ScoutPick {
  /** The least that they had staked on it at any moment of the week, in wei. */
  held: bigint;
  score: number;
  /** The pool's index when the week began. */
  indexBefore: number;
}

/** Each of a week's picks, with its share and what it earns. */
export function scorePicks<Pick extends ScoutPick>(
  picks: readonly Pick[],
): (Pick & { share: number; points: number })[] {
  const { leastTotal, largestShare } = SCOUT_RULES;
  const sum = picks.reduce((total, { held }) => total + held, 0n);
  const whole = Number(sum > leastTotal ? sum : leastTotal);
  return picks.map((pick) => {
    const share = Math.min(largestShare, Number(pick.held) / whole);
    return { ...pick, share, points: share * (pick.score - pick.indexBefore) };
  });
}

export function scoutWeekPoints(picks: readonly ScoutPick[]): number {
  return scorePicks(picks).reduce((sum, { points }) => sum + points, 0);
}

/** From the weeks before it, newest first. */
export function indexAtStartOfWeek(earlierScores: readonly number[]): number {
  return buildIndex([0, ...earlierScores]);
}

/** The starts of the weeks that lie wholly inside the contest and have begun, oldest first. */
export function scoutWeeksAt(now: number, { from, to }: Period): number[] {
  const starts = [];
  for (let start = weekStartOf(from + WEEK - 1); start <= Math.min(now, to - WEEK); start += WEEK) {
    starts.push(start);
  }
  return starts;
}
