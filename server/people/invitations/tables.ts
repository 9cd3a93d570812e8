import { boolean, integer, text } from 'drizzle-orm/pg-core';
import { instant, schema } from '#server/platform/db/columns.ts';

export const invitations = schema.table('invitations', {
  id: integer().primaryKey().generatedAlwaysAsIdentity(),
  /** As `tidyCode` gives it. */
  code: text().notNull().unique(),
  note: text().notNull().default(''),
  maxUses: integer().notNull(),
  /** Never falls, so deleting an account gives no use back. */
  uses: integer().notNull().default(0),
  isRevoked: boolean().notNull().default(false),
  expiresAt: instant(),
  /** Of the request that issued it, so that the same one gets the same code. */
  repeatKey: text(),
});
