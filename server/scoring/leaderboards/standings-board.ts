import type { BoardPeriod } from '#domain/api/types.ts';
import { toHundredths } from '#domain/scoring/index-rules.ts';
import { dateOf, WEEK } from '#domain/time.ts';
import type { Entry } from '../results/places.ts';
import { rankBy } from '../results/standings.ts';
import { type Board, movementOf, type Placing } from './board.ts';

interface View {
  period: BoardPeriod;
  weekStart: number | null;
  /** A builder with no such week has 0 in it. A scout took no part in it. */
  listsIdle: boolean;
}

/** Lives as long as `readPlaces` keeps the standings. */
const kept = new WeakMap<Entry[], Map<string, Board>>();

/** By the points of the weeks that `counts` takes. Whoever has none of them is left out. */
function rankOver(entries: Entry[], counts: (week: string) => boolean, listsIdle = false): Entry[] {
  const scored = entries.flatMap((entry) => {
    const weeks = entry.weeks.filter(({ week_start }) => counts(week_start));
    const score = toHundredths(weeks.reduce((sum, { points }) => sum + points, 0));
    return weeks.length > 0 || listsIdle ? { ...entry, score } : [];
  });
  return rankBy(scored, ({ rank, score, staked }) => ({ competes: rank !== null, score, staked }));
}

function build(entries: Entry[], { period, weekStart, listsIdle }: View): Board {
  const [newest, previous] = [dateOf(weekStart ?? 0), dateOf((weekStart ?? 0) - WEEK)];
  const isWeek = period === 'week';
  const now = isWeek ? rankOver(entries, (week) => week === newest, listsIdle) : entries;
  const before = rankOver(entries, (week) => (isWeek ? week === previous : week < newest));
  const earlier = new Map(before.map(({ address, rank }) => [address, rank]));
  const placings = now.map(({ address, status, rank, score }): Placing => {
    const movement = movementOf(rank, earlier.get(address));
    return { address, status, rank, score, movement, would_rank: null };
  });
  const ranked = placings.filter(({ rank }) => rank !== null);
  const byAddress = new Map(placings.map((placing) => [placing.address, placing]));
  return {
    weekStart,
    total: ranked.length,
    between: async (from, to) => ranked.slice(from, to),
    find: async (addresses) => addresses.flatMap((address) => byAddress.get(address) ?? []),
  };
}

/** A board from the standings that the sheets have. */
export function boardOf(entries: Entry[], view: View): Board {
  const boards = kept.get(entries) ?? new Map<string, Board>();
  const key = `${view.period} ${view.weekStart}`;
  const board = boards.get(key) ?? build(entries, view);
  kept.set(entries, boards.set(key, board));
  return board;
}
