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

/** From 1 to `TOP_MARK`, by the criterion's id. */
export type Marks = Record<string, number>;

/** Each is saved by itself, so a note from one device never replaces marks from another. */
export const REVIEW_PARTS = ['marks', 'note', 'comment', 'stepped_back'] as const;

export type ReviewPart = (typeof REVIEW_PARTS)[number];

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
