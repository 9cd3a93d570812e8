import { sql } from 'drizzle-orm';
import { boolean, index, integer, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema } from '#server/platform/db/columns.ts';

/** Anyone may add any address, in lower case. One account at a time holds it as verified. */
export const emails = schema.table(
  'emails',
  {
    userId: userRef().notNull(),
    email: text().notNull(),
    isVerified: boolean().notNull().default(false),
    isPrimary: boolean().notNull().default(false),
    addedAt: instant().notNull(),
  },
  (row) => [
    primaryKey({ columns: [row.userId, row.email] }),
    uniqueIndex('emails_verified').on(row.email).where(sql`is_verified`),
    uniqueIndex('emails_primary').on(row.userId).where(sql`is_primary`),
  ],
);

/** Only an account with a verified address has one. */
export const passwords = schema.table('passwords', {
  userId: userRef().notNull().primaryKey(),
  hash: text().notNull(),
});

/** The latest code that was mailed to an address for a purpose. */
export const mailCodes = schema.table(
  'mail_codes',
  {
    /** A hash of the address and the purpose, so that strangers' addresses are not kept. */
    key: text().primaryKey(),
    codeHash: text().notNull(),
    attempts: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (code) => [index().on(code.expiresAt)],
);
