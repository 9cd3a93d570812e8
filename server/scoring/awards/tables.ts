import { integer } from 'drizzle-orm/pg-core';
import { instant, schema } from '#server/platform/db/columns.ts';

/** One row, once the winners are published. That cannot be taken back. */
export const publications = schema.table('publications', {
  id: integer().primaryKey().default(1),
  publishedAt: instant().notNull(),
});
