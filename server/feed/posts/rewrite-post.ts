import { and, eq } from 'drizzle-orm';
import type { Post } from '#domain/api/types.ts';
import { isOrganiser } from '#server/contest/contests/organisers.ts';
import { requireOwn } from '#server/people/intents/client-id.ts';
import type { Intent } from '#server/people/intents/intent.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { admitEdit } from './edits.ts';
import { lockPost, requireLive } from './post-row.ts';
import { readPost } from './read-posts.ts';
import { posts } from './tables.ts';

/** Answers with the post as it now is, whether or not this edit was the one to make it so. */
export function rewritePost(
  db: Db,
  intent: Intent,
  id: string,
  text: Pick<Post, 'title' | 'content'>,
): Promise<Post> {
  const { userId } = intent;
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    const post = requireLive(await lockPost(tx, id));
    requireOwn(post, userId, 'id');
    if (post.type !== 'ORG') throw new ApiError(403, 'activity_not_editable');
    if (post.announcement && !(await tx.$count(users, and(eq(users.id, userId), isOrganiser)))) {
      throw new ApiError(403, 'announcement_not_editable');
    }
    if (!text.title && !text.content && (await tx.$count(uploads, eq(uploads.postId, id))) === 0) {
      throw refuseField('content', 'empty_post');
    }
    const edited = await admitEdit(tx, intent, post);
    if (edited)
      await tx
        .update(posts)
        .set({ ...text, ...edited })
        .where(eq(posts.id, id));
    return readPost(tx, id, userId);
  });
}
