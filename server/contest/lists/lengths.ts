import { sum } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { isAmong, prepared } from '#server/platform/db/prepared.ts';
import { tallies } from './tables.ts';

export type ListName = 'builders' | 'projects' | `track ${number}`;

export const trackList = (trackId: number): ListName => `track ${trackId}`;

/** Reads the lengths of these lists at once, without counting their rows. */
export async function readLengths(db: Db, lists: ListName[]): Promise<(list: ListName) => number> {
  const rows = await prepared(db, 'lengths', () =>
    db
      .select({ list: tallies.list, length: sum(tallies.entries).mapWith(Number) })
      .from(tallies)
      .where(isAmong(tallies.list, 'lists'))
      .groupBy(tallies.list),
  ).execute({ lists });
  return (list) => rows.find((row) => row.list === list)?.length ?? 0;
}
