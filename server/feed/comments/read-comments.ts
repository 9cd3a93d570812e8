import { and, eq, not } from 'drizzle-orm';
import type { Author, Comment } from '#domain/api/types.ts';
import { readAuthors } from '#server/people/profiles/authors.ts';
import { isByBanned } from '#server/people/profiles/bans.ts';
import { authorColumns, users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { type Order, type Page, type PageQuery, readPage } from '#server/platform/http/paging.ts';
import { editedAtOf } from '../posts/edits.ts';
import { requirePost } from '../posts/read-posts.ts';
import { type CommentRow, comments } from './tables.ts';

export const isShownComment = and(
  not(comments.isDeleted),
  not(comments.isHidden),
  not(isByBanned(comments.userId)),
);

const NEWEST: Order = {
  name: 'comments',
  key: comments.createdAt,
  tie: comments.serial,
  descending: true,
};

export async function readComments(
  db: Db,
  postId: string,
  query: PageQuery,
): Promise<Page<Comment>> {
  await requirePost(db, postId);
  const wanted = and(eq(comments.postId, postId), isShownComment);
  const page = await readPage(query, NEWEST, {
    rows: ({ position, after, orderBy, limit, offset }) =>
      db
        .select({ comment: comments, author: authorColumns, position })
        .from(comments)
        .innerJoin(users, eq(users.id, comments.userId))
        .where(and(wanted, after))
        .orderBy(...orderBy)
        .limit(limit)
        .offset(offset),
    total: () => db.$count(comments, wanted),
  });
  const authorOf = await readAuthors(db, page.data);
  return { ...page, data: page.data.map((row) => toComment(row.comment, authorOf(row.author))) };
}

export async function readComment(db: Db, id: string): Promise<Comment> {
  const rows = await db
    .select({ comment: comments, author: authorColumns })
    .from(comments)
    .innerJoin(users, eq(users.id, comments.userId))
    .where(eq(comments.id, id));
  const authorOf = await readAuthors(db, rows);
  const { comment, author } = onlyRow(rows);
  return toComment(comment, authorOf(author));
}

function toComment(row: CommentRow, user: Author): Comment {
  const { id, postId, content, version } = row;
  const times = { created_at: new Date(row.createdAt).toISOString(), edited_at: editedAtOf(row) };
  return { id, post_id: postId, content, user, version, ...times };
}
