import { bigint } from 'drizzle-orm/pg-core';
import { instant, schema } from '#server/platform/db/columns.ts';

/** A row for each block in which the Staking contract's end moved, either way. */
export const endMoves = schema.table('early_ends', {
  block: bigint({ mode: 'number' }).primaryKey(),
  /** The contest's end before that block, which a reorg restores. */
  plannedEnd: instant().notNull(),
});
