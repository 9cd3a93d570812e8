import { boolean, index, text } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema } from '#server/platform/db/columns.ts';

export const nonces = schema.table(
  'nonces',
  { nonce: text().primaryKey(), expiresAt: instant().notNull() },
  (nonce) => [index().on(nonce.expiresAt)],
);

export const logins = schema.table(
  'logins',
  {
    /** Only the hash is kept, so a copy of the database signs nobody in. */
    tokenHash: text().primaryKey(),
    userId: userRef().notNull(),
    isByDeviceCode: boolean().notNull().default(false),
    expiresAt: instant().notNull(),
  },
  (login) => [index().on(login.expiresAt), index().on(login.userId)],
);

/** A code ends with the login that made it. */
export const deviceCodes = schema.table('device_codes', {
  tokenHash: text()
    .primaryKey()
    .references(() => logins.tokenHash, { onDelete: 'cascade' }),
  codeHash: text().notNull().unique(),
  expiresAt: instant().notNull(),
});
