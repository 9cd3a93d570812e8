import { integer, primaryKey, text } from 'drizzle-orm/pg-core';
import { instant, schema } from '../db/columns.ts';

/** How much of a rate limit one user or address has used, across all replicas, in one window. */
export const rateCounts = schema.table(
  'rate_counts',
  {
    key: text().notNull(),
    /** By the wall clock. */
    windowEnd: instant().notNull(),
    uses: integer().notNull(),
  },
  (count) => [primaryKey({ columns: [count.windowEnd, count.key] })],
);
