import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import type { Db } from './database.ts';

const kept = new WeakMap<Db, Map<string, unknown>>();

/**
 * For a query that is made so often that writing it costs more than running it. `write` runs once
 * for each name, so whatever differs between two calls must be a placeholder.
 */
export function prepared<Query>(
  db: Db,
  name: string,
  write: () => { prepare(name: string): Query },
): Query {
  const queries = kept.get(db) ?? new Map<string, unknown>();
  if (!queries.has(name)) kept.set(db, queries.set(name, write().prepare(name)));
  return queries.get(name) as Query;
}

/** `inArray` for a prepared query, whose text cannot change with the number of values. */
export const isAmong = (column: PgColumn, placeholder: string): SQL =>
  sql`${column} = any(${sql.placeholder(placeholder)})`;
