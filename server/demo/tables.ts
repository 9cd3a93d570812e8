import { bigint, integer } from 'drizzle-orm/pg-core';
import { schema } from '#server/platform/db/columns.ts';

/** One row, written last when a demo is generated. */
export const demoState = schema.table('demo_state', {
  id: integer().primaryKey().default(1),
  /** How far the contest's clock runs ahead of the wall clock, in milliseconds. */
  clockOffset: bigint({ mode: 'number' }).notNull().default(0),
});
