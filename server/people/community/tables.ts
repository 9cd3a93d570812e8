import { bigint, boolean, index, integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/** The contest's community. Every builder is in it. */
export const members = schema.table('members', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  userId: userRef({ onDelete: 'cascade' }).notNull().unique(),
  lookingFor: text().notNull().default(''),
  isWelcomed: boolean().notNull().default(false),
  joinedAt: instant().notNull(),
});

/** An unlike keeps its row: its stamp is what turns away an older like that arrives late. */
export const memberLikes = schema.table(
  'member_likes',
  {
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
    userId: userRef({ onDelete: 'cascade' }).notNull(),
    likerId: userRef({ onDelete: 'cascade' }).notNull(),
    isLiked: boolean().notNull().default(true),
    stamp: bigint({ mode: 'number' }).notNull().default(0),
    client: text(),
  },
  (like) => [primaryKey({ columns: [like.userId, like.likerId] }), index().on(like.likerId)],
);
