import { boolean, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { epochMs, schema } from '../db/columns.ts';
import { posts } from '../posts/tables.ts';
import { userRef } from '../profiles/tables.ts';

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
  (like) => [primaryKey({ columns: [like.postId, like.userId] })],
);
