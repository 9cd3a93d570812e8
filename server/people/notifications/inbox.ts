import { and, desc, eq, inArray, isNull, lte, max, not, or, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import type { Notification, ReplyOf } from '#domain/api/types.ts';
import { labelOf } from '#domain/feed/label.ts';
import { isUndeleted, projects } from '#server/building/projects/tables.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { isLivePost, isTakenDown, posts } from '#server/feed/posts/tables.ts';
import { type Db, notifyInboxes } from '#server/platform/db/database.ts';
import { type PageQuery, pageOfList } from '#server/platform/http/paging.ts';
import { authorColumns, users } from '../profiles/tables.ts';
import { notifications } from './tables.ts';

/** Like notifications, as one. `id` is the newest's. */
interface Entry {
  id: number;
  group: string;
  at: number;
  count: number;
  isRead: boolean;
}

const { id, group, at, actorId, postId, commentId, readWith } = notifications;

/** Null unless it tells of a project's backer. */
const backedProject = sql`substring(${group} from '^backed:([0-9]+)$')::int`;
const projectStands = sql`exists (select from ${projects}
  where ${projects.id} = ${backedProject} and not ${projects.banned} and ${isUndeleted})`;

/** Asked at each reading, so no way of deleting, hiding or banning can leave one behind. */
const isShown = and(
  not(notifications.isWithdrawn),
  or(isNull(actorId), and(not(users.isBanned), not(users.isDeleted))),
  or(isNull(postId), and(isLivePost, not(isTakenDown))),
  or(isNull(commentId), and(not(comments.isDeleted), not(comments.isHidden))),
  or(isNull(backedProject), projectStands),
);

/** Newest first. */
export function readEntries(db: Db, userId: string): Promise<Entry[]> {
  return db
    .select({
      id: sql`max(${id})`.mapWith(Number),
      group,
      at: sql`max(${at})`.mapWith(Number),
      count: sql`count(distinct coalesce(${actorId}::text, ${notifications.cause}))`.mapWith(
        Number,
      ),
      isRead: sql<boolean>`${readWith} is not null`,
    })
    .from(notifications)
    .leftJoin(users, eq(users.id, actorId))
    .leftJoin(posts, eq(posts.id, postId))
    .leftJoin(comments, eq(comments.id, commentId))
    .where(and(eq(notifications.userId, userId), isShown))
    .groupBy(group, readWith)
    .orderBy(desc(max(at)), desc(max(id)));
}

export const countUnread = (entries: Entry[]): number =>
  entries.filter(({ isRead }) => !isRead).length;

/** Adds the people and the words that they are about. */
export async function describeEntries(db: Db, entries: Entry[]): Promise<Notification[]> {
  const authors = alias(users, 'authors');
  const rows = await db
    .select({
      row: notifications,
      actor: authorColumns,
      post: { id: posts.id, title: posts.title, content: posts.content },
      author: authors.username,
      comment: { id: comments.id, content: comments.content },
    })
    .from(notifications)
    .leftJoin(users, eq(users.id, actorId))
    .leftJoin(posts, eq(posts.id, postId))
    .leftJoin(authors, eq(authors.id, posts.userId))
    .leftJoin(comments, eq(comments.id, commentId))
    .where(
      inArray(
        id,
        entries.map((entry) => entry.id),
      ),
    );
  return entries.flatMap(({ isRead, ...entry }) => {
    const found = rows.find(({ row }) => row.id === entry.id);
    if (!found) return [];
    const { row, actor, post, author, comment } = found;
    return {
      ...entry,
      kind: row.kind,
      values: row.values,
      at: new Date(entry.at).toISOString(),
      is_read: isRead,
      actor,
      post: post && { id: post.id, username: author ?? '', excerpt: labelOf(post) },
      comment: comment && { id: comment.id, excerpt: labelOf(comment) },
    };
  });
}

export async function readInbox(
  db: Db,
  userId: string,
  query: PageQuery,
): Promise<ReplyOf<'GET /api/notifications'>> {
  const entries = await readEntries(db, userId);
  const page = pageOfList(query, 'notifications', entries);
  return {
    ...page,
    data: await describeEntries(db, page.data),
    unread: countUnread(entries),
    newest_id: entries.reduce((newest, entry) => Math.max(newest, entry.id), 0),
  };
}

/** What came after `upTo` stays unread, so it may arrive late or twice. */
export async function markRead(db: Db, userId: string, upTo: number, only?: string): Promise<void> {
  const own = and(eq(notifications.userId, userId), isNull(readWith), lte(id, upTo));
  await db
    .update(notifications)
    .set({ readWith: upTo })
    .where(and(own, only === undefined ? undefined : eq(group, only)));
  await notifyInboxes(db, [userId]);
}
