import { and, eq, not, type SQL, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { isShownComment } from '../comments/read-comments.ts';
import { comments } from '../comments/tables.ts';
import { posts } from './tables.ts';
import { trendScore } from './trend-score.ts';

/** As `lockPost`, in an order that keeps two such callers from a deadlock. */
export async function lockPosts(tx: Db, which: SQL): Promise<void> {
  await tx.select({ id: posts.id }).from(posts).where(which).orderBy(posts.id).for('no key update');
}

/** Counts the shown comments of locked posts anew, and adds `likes` to each, in two statements. */
export async function recountPosts(tx: Db, which: SQL, likes = 0): Promise<void> {
  const shown = tx.$count(comments, and(eq(comments.postId, posts.id), isShownComment));
  const rows = await tx
    .select({ id: posts.id, createdAt: posts.createdAt, likeCount: posts.likeCount, shown })
    .from(posts)
    .where(and(which, not(posts.isDeleted)));
  const counts = rows.map(({ id, createdAt, likeCount, shown }) => ({
    id,
    shown,
    trend: trendScore(createdAt, likeCount + likes + shown),
  }));
  await tx
    .update(posts)
    .set({
      likeCount: sql`${posts.likeCount} + ${likes}`,
      commentCount: sql`counted.shown`,
      trendScore: sql`counted.trend`,
      version: sql`${posts.version} + 1`,
    })
    .from(
      sql`json_to_recordset(${JSON.stringify(counts)}::text::json)
        as counted (id uuid, shown integer, trend bigint)`,
    )
    .where(eq(posts.id, sql`counted.id`));
}
