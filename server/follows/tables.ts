import { bigint, boolean, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../db/columns.ts';
import { users } from '../profiles/tables.ts';

/** An unfollow keeps its row: its stamp is what turns away an older follow that arrives late. */
export const follows = schema.table(
  'follows',
  {
    followerId: uuid()
      .notNull()
      .references(() => users.id),
    followeeId: uuid()
      .notNull()
      .references(() => users.id),
    isFollowing: boolean().notNull(),
    stamp: bigint({ mode: 'number' }).notNull(),
    client: text(),
  },
  (follow) => [primaryKey({ columns: [follow.followerId, follow.followeeId] })],
);
