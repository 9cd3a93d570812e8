import { integer, jsonb } from 'drizzle-orm/pg-core';
import { instant, schema } from '#server/platform/db/columns.ts';

export interface Sheet {
  file: string;
  rows: number;
  csv: string;
  /** The same table, for a screen. */
  columns: string[];
  cells: string[][];
}

/** One row, once an organiser has settled the results. It never changes. */
export const settlements = schema.table('settlements', {
  id: integer().primaryKey().default(1),
  settledAt: instant().notNull(),
  sheets: jsonb().$type<Sheet[]>().notNull(),
});
