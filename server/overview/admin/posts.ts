import { and, eq, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { lockPost } from '#server/feed/posts/post-row.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { authorColumns } from '#server/people/profiles/authors.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { type Order, type PageQuery, readPage } from '#server/platform/http/paging.ts';

const NEWEST: Order = { name: 'hidden', key: posts.createdAt, tie: posts.serial, descending: true };

/** Spelled as in the partial index. */
const isHidden = sql`(${posts.isHidden} and not ${posts.isDeleted})`;

export async function setHidden(tx: Db, id: string, hidden: boolean): Promise<Deed> {
  const post = await lockPost(tx, id);
  if (!post) throw new ApiError(404, 'There is no such post.');
  if (post.isDeleted) throw new ApiError(410, 'Its author has deleted this post.');
  if (post.isHidden === hidden) return null;
  await tx
    .update(posts)
    .set({ isHidden: hidden, version: post.version + 1 })
    .where(eq(posts.id, id));
  // The log is for good, so it keeps none of the text, which the author may yet delete.
  const { username } = onlyRow(await tx.select().from(users).where(eq(users.id, post.userId)));
  return { action: hidden ? 'post.hide' : 'post.unhide', target: `${id} by @${username}` };
}

export async function readHiddenPosts(
  db: Db,
  query: PageQuery,
): Promise<ReplyOf<'GET /api/admin/posts'>> {
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ post: posts, user: authorColumns, position })
        .from(posts)
        .innerJoin(users, eq(users.id, posts.userId))
        .where(and(isHidden, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(posts, isHidden),
  });
  const data = page.data.map(({ post: { id, title, content, createdAt }, user }) => ({
    id,
    title,
    content,
    user,
    created_at: new Date(createdAt).toISOString(),
  }));
  return { ...page, data };
}

export async function readWithheld(db: Db): Promise<ReplyOf<'GET /api/moderation/withheld'>> {
  const hidden = await db.select({ id: posts.id }).from(posts).where(isHidden);
  const banned = await db.select({ id: users.id }).from(users).where(sql`${users.isBanned}`);
  return { post_ids: hidden.map(({ id }) => id), user_ids: banned.map(({ id }) => id) };
}
