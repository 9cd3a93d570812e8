import { hasGoneQuiet } from './quiet.ts';

/** A pool's scores as the API gives them: oldest first, up to the week under way. */
interface Scores {
  weeks: readonly number[];
  buildIndex: number;
}

/** A smaller rise or fall, in points, is level. */
const NOTABLE = 5;

/**
 * The key of the Rising order: by how many hundredths the better of this week and the last is above
 * the index. The lists' triggers work it out too, in `buildstake.rising_key`.
 */
export function riseOf({ weeks, buildIndex }: Scores): number {
  return Math.round((Math.max(0, ...weeks.slice(-2)) - buildIndex) * 100);
}

export type Trend = 'rising' | 'level' | 'falling' | 'quiet' | 'idle';

export function trendOf(scores: Scores): Trend {
  if (scores.buildIndex === 0) return 'idle';
  // The index stands in for the ninth week, which is all that it can rest on after eight empty ones.
  if (hasGoneQuiet([scores.buildIndex, ...scores.weeks].reverse())) return 'quiet';
  const rise = riseOf(scores) / 100;
  if (Math.abs(rise) < NOTABLE) return 'level';
  return rise > 0 ? 'rising' : 'falling';
}
