import type { ContestScore } from '../api/types.ts';
import { dateOf, type Period, WEEK } from '../time.ts';
import { INDEX_RULES, type IndexCounts, pointsFor, toHundredths } from './index-rules.ts';
import { type Evidence, tally } from './tally.ts';

export interface ScoredWeek {
  weekStart: number;
  score: number;
  counts: IndexCounts;
  /** Needed only for a week that the contest starts or ends in. */
  counted: Evidence[] | null;
}

/** Each rule earns from what is dated inside the contest, up to `share` of its points. */
function scorePart({ counts, counted }: ScoredWeek, { from, to }: Period, share: number): number {
  const all = counted ?? [];
  const inside = all.filter(({ at }) => Date.parse(at) >= from && Date.parse(at) < to);
  // A busy week keeps only some of its evidence, so its own counts are the better where they hold.
  const earned = inside.length === all.length ? counts : tally(inside);
  return INDEX_RULES.parts.reduce(
    (sum, rule) => sum + Math.min(pointsFor(rule, earned[rule.count]), rule.points * share),
    0,
  );
}

/** What the standings go by: the sum of the contest's weekly scores, each week alike. */
export function contestScore(weeks: readonly ScoredWeek[], contest: Period): ContestScore {
  const working = weeks.flatMap((week) => {
    const { weekStart, score } = week;
    const share =
      (Math.min(contest.to, weekStart + WEEK) - Math.max(contest.from, weekStart)) / WEEK;
    if (share <= 0) return [];
    const points = share < 1 ? toHundredths(scorePart(week, contest, share)) : score;
    return { week_start: dateOf(weekStart), share, score, points };
  });
  return {
    score: toHundredths(working.reduce((sum, { points }) => sum + points, 0)),
    weeks: working,
  };
}
