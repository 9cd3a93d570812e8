import { DAY } from '#domain/time.ts';

/**
 * A post ranks as if it were a day newer for each doubling of its likes and comments. Time passing
 * changes no post's place among the others, so the score is stored and indexed.
 */
export function trendScore(createdAt: number, reactions: number): number {
  return createdAt + Math.round(DAY * Math.log2(1 + reactions));
}
