import { jsonb, primaryKey, text } from 'drizzle-orm/pg-core';
import type { DetailKind } from '#domain/people/account.ts';
import { userRef } from '#server/people/profiles/tables.ts';
import { schema } from '#server/platform/db/columns.ts';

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
