import { bigint, text } from 'drizzle-orm/pg-core';
import { schema } from '../db/columns.ts';

/** Recent blocks up to which everything is indexed. Their hashes show where a reorg began. */
export const checkpoints = schema.table('checkpoints', {
  number: bigint({ mode: 'number' }).primaryKey(),
  hash: text().notNull(),
});
