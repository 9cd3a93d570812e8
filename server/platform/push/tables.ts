import { integer, text } from 'drizzle-orm/pg-core';
import { schema } from '../db/columns.ts';

/** One row: the pair that signs this server's pushes. Browsers bind their subscriptions to it. */
export const pushKeys = schema.table('push_keys', {
  id: integer().primaryKey().default(1),
  publicKey: text().notNull(),
  privateKey: text().notNull(),
});
