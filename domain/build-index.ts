export const INDEX_WEEKS = 8;
export const PROGRESS_CELLS = 8;

/** Eight weeks, weighted 8 for the newest down to 1. */
export function weightedMean(weeklyScores: readonly number[]): number {
  const sum = weeklyScores
    .slice(0, INDEX_WEEKS)
    .reduce((total, score, age) => total + score * (INDEX_WEEKS - age), 0);
  return sum / ((INDEX_WEEKS * (INDEX_WEEKS + 1)) / 2);
}

/**
 * From the week under way and then up to eight complete ones, newest first. It is the larger of the
 * means with and without the first, so work shows at once, and idleness only when its week ends.
 */
export function buildIndex(weeklyScores: readonly number[]): number {
  const mean = Math.max(weightedMean(weeklyScores), weightedMean(weeklyScores.slice(1)));
  return Math.round(mean * 100) / 100;
}

/** The key of the recommended order. The latest week counts as much as the index, to favour who ships now. */
export function activeScore(weeklyScores: readonly number[]): number {
  return Math.round((buildIndex(weeklyScores) + (weeklyScores[0] ?? 0)) * 50);
}

/** A pool's weight on chain. Only a ban brings it to 0. */
export function poolWeight(index: number): number {
  return Math.max(1, Math.round(index));
}

export function litCells(index: number): number {
  return Math.min(PROGRESS_CELLS, Math.ceil(index / (100 / PROGRESS_CELLS)));
}

/** Eight weeks as the API gives them: oldest first, up to the one under way. Unread ones are 0. */
export function shownWeeks(weeklyScores: readonly number[]): number[] {
  return Array.from({ length: INDEX_WEEKS }, (_, age) => weeklyScores[age] ?? 0).reverse();
}
