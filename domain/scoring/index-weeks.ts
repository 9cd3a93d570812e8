import { INDEX_WEEKS } from '../build-index.ts';
import { DAY, WEEK } from '../time.ts';

const FIRST_MONDAY = 4 * DAY;

/** How long after its end a week stays open, for work that is pushed late. */
export const GRACE = 2 * DAY;

/** Midnight UTC on the Monday of the week that holds `time`. */
export function weekStartOf(time: number): number {
  return FIRST_MONDAY + Math.floor((time - FIRST_MONDAY) / WEEK) * WEEK;
}

/** The start of the oldest week that is still open at `time`. */
export function openSince(time: number): number {
  return weekStartOf(time - GRACE);
}

/** The starts of the week under way at `time` and of the eight before it, newest first. */
export function indexWeeksAt(time: number): number[] {
  return Array.from({ length: INDEX_WEEKS + 1 }, (_, age) => weekStartOf(time) - age * WEEK);
}
