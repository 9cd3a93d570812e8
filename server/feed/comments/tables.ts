import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, text, uuid } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';

/** A deleted comment keeps an empty row, which turns away a copy of it that arrives late. */
export const comments = schema.table(
  'comments',
  {
    id: uuid().primaryKey(),
    /** The order of arrival, which breaks ties. */
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    /** No foreign key: a comment can be deleted before its post has arrived. */
    postId: uuid().notNull(),
    userId: userRef().notNull(),
    content: text().notNull().default(''),
    isDeleted: boolean().notNull().default(false),
    /** By an organiser, who can undo it. */
    isHidden: boolean().notNull().default(false),
    version: integer().notNull().default(1),
    createdAt: epochMs().notNull(),
    /** The stamp of the last edit, and the client that made it. */
    editedAt: epochMs(),
    editClient: text(),
  },
  (comment) => [
    index().on(comment.postId, comment.createdAt, comment.serial),
    index().on(comment.postId, comment.userId, comment.serial),
    index('comments_by_author').on(comment.userId).where(sql`not is_deleted`),
    index('comments_hidden').on(comment.serial).where(sql`is_hidden`),
  ],
);

export type CommentRow = typeof comments.$inferSelect;

export const ERASED_COMMENT = { isDeleted: true, content: '' };
