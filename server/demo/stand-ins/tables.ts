import { json, text } from 'drizzle-orm/pg-core';
import { schema } from '#server/platform/db/columns.ts';

/** What the GitHub stand-in holds. Empty outside the demo and the tests. */
export const standInRecords = schema.table('stand_in_records', {
  key: text().primaryKey(),
  record: json().notNull(),
});
