import { bigint, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { schema } from '../db/columns.ts';
import { users } from '../profiles/tables.ts';

/** The highest sequence number that each of a user's clients has sent for each target. */
export const intentSequences = schema.table(
  'intent_sequences',
  {
    userId: uuid()
      .notNull()
      .references(() => users.id),
    client: text().notNull(),
    target: text().notNull(),
    seq: bigint({ mode: 'number' }).notNull(),
  },
  (row) => [primaryKey({ columns: [row.userId, row.client, row.target] })],
);
