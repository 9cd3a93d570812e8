import { bigint, boolean, index, primaryKey, text } from 'drizzle-orm/pg-core';
import { schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/** An unfollow keeps its row: its stamp is what turns away an older follow that arrives late. */
export const follows = schema.table(
  'follows',
  {
    followerId: userRef().notNull(),
    followeeId: userRef().notNull(),
    isFollowing: boolean().notNull(),
    stamp: bigint({ mode: 'number' }).notNull(),
    client: text(),
    /** Breaks ties in the lists, which are ordered by stamp. */
    serial: bigint({ mode: 'number' }).generatedAlwaysAsIdentity(),
  },
  (follow) => [
    primaryKey({ columns: [follow.followerId, follow.followeeId] }),
    index().on(follow.followeeId, follow.stamp, follow.serial),
  ],
);
