import { type SQL, sql } from 'drizzle-orm';
import { tallies } from '#server/contest/lists/tables.ts';
import { withheldUsers } from '#server/people/profiles/bans.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { posts } from './tables.ts';

type Feed = 'latest' | 'trending' | 'activities';

/** A ban changes no post, so the tallies still hold the author's. They are taken off here. */
function entriesOf(feed: Feed): SQL {
  return sql`(
    select bucket, entries from ${tallies} where list = ${feed}
    union all
    select bucket, -1 from ${posts}, buildstake.feed_places(created_at, trend_score, type)
    where list = ${feed} and not is_deleted and not is_hidden
      and user_id = any(array(${withheldUsers}))
  ) tallied`;
}

export async function readFeedLength(db: Db, feed: Feed): Promise<number> {
  const length = sql`coalesce(sum(entries), 0)`.mapWith(Number);
  return onlyRow(await db.select({ length }).from(entriesOf(feed))).length;
}

/**
 * Says where a feed's post at `offset` lies: a smaller offset, among the posts whose key is at most
 * `key`. Null if the feed is not that long.
 */
export async function findInFeed(
  db: Db,
  feed: Feed,
  offset: number,
): Promise<{ key: number; offset: number } | null> {
  const buckets = sql`(
    select bucket, sum(entries) as own, sum(sum(entries)) over (order by bucket desc) as reached
    from ${entriesOf(feed)} group by bucket
  ) buckets`;
  const [found] = await db
    .select({ key: sql`bucket`.mapWith(Number), before: sql`reached - own`.mapWith(Number) })
    .from(buckets)
    .where(sql`reached > ${offset}`)
    .orderBy(sql`bucket desc`)
    .limit(1);
  return found ? { key: found.key, offset: offset - found.before } : null;
}
