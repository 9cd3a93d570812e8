import { and, eq, ne, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { posts } from './tables.ts';

/** A post that tells of someone's work on GitHub. */
export async function saveActivity(
  tx: Db,
  post: typeof posts.$inferInsert & { content: string },
): Promise<void> {
  const { title, content } = post;
  await tx
    .insert(posts)
    .values(post)
    .onConflictDoUpdate({
      target: posts.id,
      set: { title, content, version: sql`${posts.version} + 1` },
      setWhere: and(eq(posts.isDeleted, false), ne(posts.content, content)),
    });
}
