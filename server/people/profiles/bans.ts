import { type SQL, sql } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { users } from './tables.ts';

/** The ids of those whose words nobody is shown: who are banned, or are being erased. */
export const withheldUsers = sql`select withheld.id from ${users} withheld
  where withheld.is_banned or withheld.is_erasing`;

export function isByBanned(author: PgColumn): SQL<boolean> {
  return sql`(${author} in (${withheldUsers}))`;
}
