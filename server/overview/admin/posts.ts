import { and, eq, sql } from 'drizzle-orm';
import type { ReplyOf } from '#domain/api/types.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { type Order, type PageQuery, readPage } from '#server/platform/http/paging.ts';

const NEWEST: Order = { name: 'hidden', key: posts.createdAt, tie: posts.serial, descending: true };

/** Spelled as in the partial index. */
const isHidden = sql`(${posts.isHidden} and not ${posts.isDeleted})`;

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

export async function readHiddenComments(
  db: Db,
  query: PageQuery,
): Promise<ReplyOf<'GET /api/admin/comments'>> {
  const { id, content, createdAt, serial } = comments;
  const wanted = sql`(${comments.isHidden} and not ${comments.isDeleted})`;
  const order = { name: 'hidden comments', key: serial, tie: serial, descending: true };
  const page = await readPage(query, order, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ id, content, createdAt, user: authorColumns, position })
        .from(comments)
        .innerJoin(users, eq(users.id, comments.userId))
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(comments, wanted),
  });
  const data = page.data.map(({ position, createdAt: at, ...comment }) => ({
    ...comment,
    created_at: new Date(at).toISOString(),
  }));
  return { ...page, data };
}

export async function readTakedowns(db: Db): Promise<ReplyOf<'GET /api/moderation/withheld'>> {
  const hidden = await db.select({ id: posts.id }).from(posts).where(isHidden);
  const banned = await db.select({ id: users.id }).from(users).where(sql`${users.isBanned}`);
  return { post_ids: hidden.map(({ id }) => id), user_ids: banned.map(({ id }) => id) };
}
