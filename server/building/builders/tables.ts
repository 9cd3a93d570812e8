import { boolean, doublePrecision, integer } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema } from '#server/platform/db/columns.ts';

/** The whitelist. A builder's pool is keyed by the address of their account. */
export const builders = schema.table('builders', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  userId: userRef().notNull().unique(),
  /** Newest first. */
  weeklyScores: doublePrecision().array().notNull(),
  buildIndex: doublePrecision().notNull(),
  /** The key of the recommended order. */
  activeScore: integer().notNull(),
  /** After changing this or `buildIndex`, call `orderPoolSync`. */
  banned: boolean().notNull().default(false),
  /** They deleted their account. `banned`, which closes the pool, then stays set for good. */
  hasLeft: boolean().notNull().default(false),
  /** With `hasLeft`: it was no deletion, but a move of their place to another account. */
  hasMoved: boolean().notNull().default(false),
  joinedAt: instant().notNull(),
});
