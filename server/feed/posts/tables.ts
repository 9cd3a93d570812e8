import { and, eq, type SQL, sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import type { Post, Topic } from '#domain/api/types.ts';
import { BANNER_LIFETIME } from '#domain/feed/post.ts';
import { projects } from '#server/building/projects/tables.ts';
import { isByBanned } from '#server/people/profiles/bans.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** A deleted post keeps an empty row, which turns away a copy of it that arrives late. */
export const posts = schema.table(
  'posts',
  {
    id: uuid().primaryKey(),
    /** The order of arrival, which breaks ties in every list. */
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    type: text().$type<Post['type']>().notNull().default('ORG'),
    /** Null unless an organiser made it in the console. */
    announcement: text().$type<NonNullable<Post['announcement']>>(),
    title: text().notNull().default(''),
    content: text().notNull().default(''),
    topic: text(),
    projectId: integer().references(() => projects.id),
    likeCount: integer().notNull().default(0),
    commentCount: integer().notNull().default(0),
    /** `trendScore` of this row: write it whenever a count changes. */
    trendScore: epochMs().notNull(),
    version: integer().notNull().default(1),
    isDeleted: boolean().notNull().default(false),
    /** By an organiser, who can undo it. */
    isHidden: boolean().notNull().default(false),
    createdAt: epochMs().notNull(),
    /** The stamp of the last edit, and the client that made it. */
    editedAt: epochMs(),
    editClient: text(),
  },
  (post) => {
    const live = sql`not is_deleted`;
    return [
      index('posts_latest').on(post.createdAt, post.serial).where(live),
      index('posts_trending').on(post.trendScore, post.serial).where(live),
      index('posts_activities')
        .on(post.createdAt, post.serial)
        .where(sql`not is_deleted and type <> 'ORG'`),
      // The last three let a banned author's posts be taken off the tallies without fetching them.
      index('posts_by_author')
        .on(post.userId, post.createdAt, post.serial, post.trendScore, post.type, post.isHidden)
        .where(live),
      index('posts_by_project').on(post.projectId, post.createdAt, post.serial).where(live),
      index('posts_announced').on(post.createdAt, post.serial).where(sql`announcement is not null`),
      index('posts_hidden')
        .on(post.createdAt, post.serial)
        .where(sql`is_hidden and not is_deleted`),
    ];
  },
);

export type PostRow = typeof posts.$inferSelect;

/** One row, once an organiser has changed the topics. */
export const topicLists = schema.table('topic_lists', {
  id: integer().primaryKey().default(1),
  topics: jsonb().$type<Topic[]>().notNull(),
});

/** Hidden, or by a banned person. It answers as a deleted post does. */
export const isTakenDown = sql<boolean>`(${posts.isHidden} or ${isByBanned(posts.userId)})`;

/** Neither deleted nor hidden. */
export const isLivePost = and(eq(posts.isDeleted, false), eq(posts.isHidden, false));

/** The id of the newest pinned announcement, while it is still news. */
export function bannerPostId(now: number): SQL<string | null> {
  return sql`(
    select ${posts.id} from ${posts}
    where ${posts.announcement} = 'pinned' and ${posts.createdAt} > ${now - BANNER_LIFETIME}
      and ${isLivePost} and not ${isTakenDown}
    order by ${posts.createdAt} desc, ${posts.serial} desc limit 1
  )`;
}
