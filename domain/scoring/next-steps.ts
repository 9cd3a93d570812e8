import type { WeekEvidence } from '../api/types.ts';
import { t } from '../language/t.ts';
import { DAY, dateOf, WEEK } from '../time.ts';
import { type IndexCounts, scoreWeek, toHundredths } from './index-rules.ts';

/** Each step, and the counts that it raises by one. */
const STEPS: [step: string, raises: (keyof IndexCounts)[]][] = [
  [t('One more day with a commit'), ['commit_days']],
  [t('One reviewed pull request'), ['merged_pulls', 'approved_pulls']],
  [t('Checks that pass on your last commit'), ['checks_passed']],
  [t('One release'), ['releases']],
  [t('A pull request from a new outside contributor'), ['outside_contributors']],
  [t('One more caller of a verified contract'), ['callers']],
];

/** What would raise the score of the week under way, the largest gain first. */
export function nextSteps(week: WeekEvidence, today: string): { step: string; gain: number }[] {
  const { counts, counted, week_start, status } = week;
  const lastDay = dateOf(Date.parse(week_start) + WEEK - DAY);
  if (status !== 'open' || today > lastDay) return [];
  const hasNoDayLeft =
    today === lastDay &&
    counted.data.some(({ type, at }) => type === 'commit' && at.startsWith(today));
  return STEPS.filter(([, raises]) => !(hasNoDayLeft && raises.includes('commit_days')))
    .map(([step, raises]) => {
      const raised = { ...counts };
      for (const count of raises) raised[count]++;
      return { step, gain: toHundredths(scoreWeek(raised).score - scoreWeek(counts).score) };
    })
    .filter(({ gain }) => gain > 0)
    .sort((a, b) => b.gain - a.gain);
}
