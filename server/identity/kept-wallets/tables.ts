import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { instant, schema } from '#server/platform/db/columns.ts';

/** They outlast their account, whose wallet may still have stakes to withdraw. */
export const keptWallets = schema.table(
  'kept_wallets',
  {
    tokenHash: text().notNull(),
    ciphertext: text().notNull(),
    /** Whose allowance it counts against. */
    userId: userRef().notNull(),
    keptAt: instant().notNull(),
  },
  (copy) => [primaryKey({ columns: [copy.tokenHash, copy.ciphertext] }), index().on(copy.userId)],
);
