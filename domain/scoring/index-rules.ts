import type { IndexWeek } from '../api/types.ts';
import { t } from '../language/t.ts';

export type IndexCounts = IndexWeek['counts'];

export interface IndexRule {
  part: 'effort' | 'quality' | 'impact';
  count: keyof IndexCounts;
  label: string;
  points: number;
  /** The count that earns all the points. */
  full: number;
}

/** A starting point, not calibrated. Raise `version` with any change: frozen weeks keep their scores. */
// biome-ignore format: one rule a row
export const INDEX_RULES: { version: number; parts: readonly IndexRule[] } = {
  version: 2,
  parts: [
    { part: 'effort', count: 'commit_days', label: t('Days with a commit'), points: 25, full: 5 },
    { part: 'effort', count: 'merged_pulls', label: t('Merged pull requests'), points: 15, full: 5 },
    { part: 'quality', count: 'approved_pulls', label: t('Pull requests approved by someone else'), points: 15, full: 3 },
    { part: 'quality', count: 'checks_passed', label: t('Checks passed'), points: 10, full: 1 },
    { part: 'quality', count: 'releases', label: t('Releases'), points: 5, full: 1 },
    { part: 'impact', count: 'callers', label: t('Callers outside the team'), points: 15, full: 50 },
    { part: 'impact', count: 'returning_callers', label: t('Returning callers'), points: 10, full: 20 },
    { part: 'impact', count: 'outside_contributors', label: t('Outside contributors merged'), points: 5, full: 2 },
  ],
};

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

/** Grows with the square root of the count. Rounded here, so that the shown points add up. */
export function pointsFor({ points, full }: IndexRule, count: number): number {
  return toHundredths(points * Math.min(1, Math.sqrt(count / full)));
}

export function scoreWeek(counts: IndexCounts): Pick<IndexWeek, IndexRule['part'] | 'score'> {
  const sumOf = (part?: IndexRule['part']): number =>
    toHundredths(
      INDEX_RULES.parts
        .filter((rule) => !part || rule.part === part)
        .reduce((sum, rule) => sum + pointsFor(rule, counts[rule.count]), 0),
    );
  return {
    effort: sumOf('effort'),
    quality: sumOf('quality'),
    impact: sumOf('impact'),
    score: sumOf(),
  };
}
