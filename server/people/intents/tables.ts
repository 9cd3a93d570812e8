import { bigint, primaryKey, text } from 'drizzle-orm/pg-core';
import { schema } from '#server/platform/db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/** The highest sequence number that each of a user's clients has sent for each target. */
export const intentSequences = schema.table(
  'intent_sequences',
  {
    userId: userRef().notNull(),
    client: text().notNull(),
    target: text().notNull(),
    seq: bigint({ mode: 'number' }).notNull(),
  },
  (row) => [primaryKey({ columns: [row.userId, row.client, row.target] })],
);
