import { and, countDistinct, eq, ne } from 'drizzle-orm';
import { projects } from '#server/building/projects/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { isLivePost, posts } from '#server/feed/posts/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { onlyRow } from '#server/platform/db/database.ts';

/** Other people who like any post about one of this user's projects. */
export async function countProjectLikers(db: Db, userId: string): Promise<number> {
  const rows = await db
    .select({ total: countDistinct(likes.userId) })
    .from(projects)
    .innerJoin(posts, and(eq(posts.projectId, projects.id), isLivePost))
    .innerJoin(likes, and(eq(likes.postId, posts.id), eq(likes.isLiked, true)))
    .where(and(eq(projects.ownerId, userId), ne(likes.userId, userId)));
  return onlyRow(rows).total;
}
