import { eq } from 'drizzle-orm';
import type { Deed } from '#server/contest/audit/audit.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { lockPost } from './post-row.ts';
import { posts } from './tables.ts';

export async function setHidden(tx: Db, id: string, hidden: boolean): Promise<Deed> {
  const post = await lockPost(tx, id);
  if (!post) throw new ApiError(404, 'no_such_post');
  if (post.isDeleted) throw new ApiError(410, 'post_deleted_by_author');
  if (post.isHidden === hidden) return null;
  await tx
    .update(posts)
    .set({ isHidden: hidden, version: post.version + 1 })
    .where(eq(posts.id, id));
  // The log is for good, so it keeps none of the text, which the author may yet delete.
  const { username } = onlyRow(await tx.select().from(users).where(eq(users.id, post.userId)));
  return { action: hidden ? 'post.hide' : 'post.unhide', target: `${id} by @${username}` };
}
