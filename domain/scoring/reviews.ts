import { t } from '../language/t.ts';

export const TOP_MARK = 10;
export const MAX_CRITERIA = 10;
export const MAX_CRITERION_WEIGHT = 100;
export const MAX_JUDGES = 200;
export const MAX_REVIEWS_EACH = 10;
export const DEFAULT_REVIEWS_EACH = 3;
/** Of a private note, and of a comment. */
export const MAX_REVIEW_TEXT = 2000;
/** Judges disagree on a project when two scores are this far apart, once their leans are taken off. */
export const DISAGREEMENT = 3;

/** The browser's cache of the pictures of a judge's projects. The page fills it for the worker. */
export const JUDGING_IMAGES = 'judging';

/** From 1 to `TOP_MARK`, by the criterion's id. */
export type Marks = Record<string, number>;

/** Only `scored` counts, and only `waiting` is still expected. */
export const REVIEW_STATUSES = [
  'scored',
  'waiting',
  'stepped_back',
  'conflict',
  'taken_back',
  'left_out',
] as const;

export type ReviewStatus = (typeof REVIEW_STATUSES)[number];

export const REVIEW_STATUS_LABELS: Record<ReviewStatus, string> = {
  scored: t('Scored'),
  waiting: t('To score'),
  stepped_back: t('Stepped back'),
  conflict: t('Conflict'),
  taken_back: t('Taken back'),
  left_out: t('Left out'),
};

/** The weighted mean of the marks, or null until every criterion has one. */
export function scoreOf(marks: Marks, criteria: { id: number; weight: number }[]): number | null {
  let [sum, weights] = [0, 0];
  for (const { id, weight } of criteria) {
    const mark = marks[id];
    if (mark === undefined) return null;
    sum += mark * weight;
    weights += weight;
  }
  return weights > 0 ? sum / weights : null;
}

/** A criterion's part of the score, as in `25%`. */
export function shareOf({ weight }: { weight: number }, criteria: { weight: number }[]): string {
  return `${Math.round((100 * weight) / criteria.reduce((sum, one) => sum + one.weight, 0))}%`;
}
