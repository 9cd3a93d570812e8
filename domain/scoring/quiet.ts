/** Complete weeks without a point that make a builder or a project quiet. */
export const QUIET_WEEKS = 2;

/**
 * From the scores that `buildIndex` takes: the week under way, then complete ones, newest first.
 * Quiet is having scored before, and nothing since the last two complete weeks began.
 */
export function hasGoneQuiet(weeklyScores: readonly number[]): boolean {
  return weeklyScores.findIndex((score) => score > 0) > QUIET_WEEKS;
}
