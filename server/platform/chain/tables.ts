import { bigint, integer, text } from 'drizzle-orm/pg-core';
import { instant, schema, wei } from '../db/columns.ts';

/** Recent blocks up to which everything is indexed. Their hashes show where a reorg began. */
export const checkpoints = schema.table('checkpoints', {
  number: bigint({ mode: 'number' }).primaryKey(),
  hash: text().notNull(),
  minedAt: instant(),
});

/** Blocks that no node served any more. What happened in them is known only from the state after. */
export const historyGaps = schema.table('history_gaps', {
  fromBlock: bigint({ mode: 'number' }).primaryKey(),
  toBlock: bigint({ mode: 'number' }).notNull(),
  since: instant(),
  until: instant().notNull(),
  /** Null until the mirrors have been brought in line with the contracts. */
  mendedInBlock: bigint({ mode: 'number' }),
});

/** Each difference between a mirror and the contracts that was found, and put right. */
export const corrections = schema.table('corrections', {
  id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
  block: bigint({ mode: 'number' }).notNull(),
  foundAt: instant().notNull(),
  note: text().notNull(),
});

/** One row: the least tip that the node last took from the operator, if it wanted more than it suggests. */
export const gasFloors = schema.table('gas_floors', {
  id: integer().primaryKey().default(1),
  price: wei().notNull(),
});
