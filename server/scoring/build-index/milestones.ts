import { said } from '#domain/language/t.ts';
import type { IndexCounts } from '#domain/scoring/index-rules.ts';
import { WEEK } from '#domain/time.ts';
import type { Badge } from '#server/people/profiles/achievements.ts';
import type { WeekRow } from './weeks.ts';

type Measure = (oldestFirst: WeekRow[]) => number;

const STREAK_DAYS = 3;

/** `weeklyCap` keeps one frantic week from buying a badge. */
function total(count: keyof IndexCounts, weeklyCap: number): Measure {
  return (weeks) => weeks.reduce((sum, week) => sum + Math.min(weeklyCap, week.counts[count]), 0);
}

const bestScore: Measure = (weeks) => Math.max(0, ...weeks.map(({ score }) => score));

const longestStreak: Measure = (weeks) => {
  const runs = new Map<number, number>();
  for (const { weekStart, counts } of weeks) {
    if (counts.commit_days >= STREAK_DAYS)
      runs.set(weekStart, (runs.get(weekStart - WEEK) ?? 0) + 1);
  }
  return Math.max(0, ...runs.values());
};

// biome-ignore format: one milestone a row
const MILESTONES: [iconTag: string, displayName: string, measure: Measure, levels: number[]][] = [
  ['trophy', said('Big week'), bestScore, [70, 80, 90]],
  ['flame', said('Streak'), longestStreak, [4, 8, 12]],
  ['merge', said('Core contributor'), total('merged_pulls', 5), [10, 25, 50]],
  ['shield', said('Well reviewed'), total('approved_pulls', 3), [8, 20, 40]],
  ['box', said('Shipper'), total('releases', 1), [2, 5, 10]],
  ['award', said('Mentor'), total('outside_contributors', 2), [3, 8, 16]],
];

/** The highest level that these weeks reach of each milestone. */
export function badgesEarned(oldestFirst: WeekRow[]): Badge[] {
  return MILESTONES.flatMap(([iconTag, displayName, measure, levels]) => {
    const reached = measure(oldestFirst);
    const level = levels.filter((needed) => reached >= needed).length;
    return level > 0 ? { iconTag, displayName, level } : [];
  });
}
