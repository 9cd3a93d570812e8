import { sql } from 'drizzle-orm';
import { index, integer, smallint, uuid } from 'drizzle-orm/pg-core';
import { posts } from '#server/feed/posts/tables.ts';
import { bytes, instant, schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

export const uploads = schema.table(
  'uploads',
  {
    id: uuid().primaryKey(),
    userId: userRef().notNull(),
    /** Null once its post is deleted. The row stays, so that the id is never served again. */
    webp: bytes(),
    width: integer().notNull(),
    height: integer().notNull(),
    postId: uuid().references(() => posts.id),
    /** Among its post's images, from 0. */
    place: smallint(),
    /** When it was last sent, by the wall clock. */
    sentAt: instant().notNull(),
  },
  (upload) => [
    index().on(upload.postId),
    index().on(upload.userId),
    index('uploads_unattached').on(upload.sentAt).where(sql`post_id is null`),
  ],
);
