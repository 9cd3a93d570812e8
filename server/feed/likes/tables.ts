import { boolean, index, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { epochMs, schema } from '#server/platform/db/columns.ts';
import { posts } from '../posts/tables.ts';

/** An unlike keeps its row: its stamp is what turns away an older like that arrives late. */
export const likes = schema.table(
  'likes',
  {
    postId: uuid()
      .notNull()
      .references(() => posts.id),
    userId: userRef().notNull(),
    isLiked: boolean().notNull(),
    stamp: epochMs().notNull(),
    client: text(),
  },
  (like) => [primaryKey({ columns: [like.postId, like.userId] }), index().on(like.userId)],
);
