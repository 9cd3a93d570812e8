import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { users } from './tables.ts';

export function isByBanned(author: PgColumn): SQL<boolean> {
  return sql`(${author} in (select banned.id from ${users} banned where banned.is_banned))`;
}
