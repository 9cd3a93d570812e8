import { sql } from 'drizzle-orm';
import { integer, text, unique } from 'drizzle-orm/pg-core';
import type { Erasure } from '#domain/api/types.ts';
import { schema } from '#server/platform/db/columns.ts';

/**
 * What devices must drop from their caches. Only triggers write it, so no way of deleting or hiding
 * can forget to. They take turns as their transactions commit, so nobody reads past a later id.
 */
export const erasures = schema.table(
  'erasures',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    kind: text().$type<Erasure['kind']>().notNull(),
    /** The id of the user, post, comment or project. */
    subject: text().notNull(),
  },
  (erasure) => [unique('erasures_once').on(erasure.kind, erasure.subject)],
);

export const erasureVersion = sql<number>`(select coalesce(max(id), 0) from ${erasures})`;
