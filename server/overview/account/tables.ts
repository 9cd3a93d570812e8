import { jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { DetailKind } from '../../domain/account.ts';
import { schema } from '../db/columns.ts';
import { userRef } from '../profiles/tables.ts';

/** Kept apart from `users`, so that no public reply can pick them up. */
export const privateDetails = schema.table(
  'private_details',
  {
    userId: userRef().notNull(),
    kind: text().$type<DetailKind>().notNull(),
    fields: jsonb().$type<Record<string, string | undefined>>().notNull(),
  },
  (row) => [primaryKey({ columns: [row.userId, row.kind] })],
);
