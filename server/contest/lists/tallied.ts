import type { SQL } from 'drizzle-orm';
import { lte, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import type { Order, Slice } from '#server/platform/http/paging.ts';
import { tallies } from './tables.ts';

/** A list whose rows are tallied in buckets of its key, so that nothing counts or skips them one by one. */
export interface Tallied {
  list: string;
  /** Selects a bucket for each row that the tallies hold and the list leaves out. */
  leftOut?: SQL;
}

function entriesOf({ list, leftOut }: Tallied): SQL {
  const less = leftOut && sql`union all select *, -1 from (${leftOut}) left_out`;
  return sql`(select bucket, entries from ${tallies} where list = ${list} ${less}) tallied`;
}

export async function readTally(db: Db, tallied: Tallied): Promise<number> {
  const length = sql`coalesce(sum(entries), 0)`.mapWith(Number);
  return onlyRow(await db.select({ length }).from(entriesOf(tallied))).length;
}

/** For a descending order: the same slice, from the start of the bucket that its first row is in. */
export async function skipBuckets(
  db: Db,
  tallied: Tallied | undefined,
  { key }: Order,
  slice: Slice,
): Promise<Slice> {
  if (!tallied || slice.offset === 0) return slice;
  const buckets = sql`(
    select bucket, sum(entries) as own, sum(sum(entries)) over (order by bucket desc) as reached
    from ${entriesOf(tallied)} group by bucket
  ) buckets`;
  const [found] = await db
    .select({ top: sql`bucket`.mapWith(Number), before: sql`reached - own`.mapWith(Number) })
    .from(buckets)
    .where(sql`reached > ${slice.offset}`)
    .orderBy(sql`bucket desc`)
    .limit(1);
  if (!found) return { ...slice, after: sql`false` };
  return { ...slice, after: lte(key, found.top), offset: slice.offset - found.before };
}
