import { bigint, index, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Hash } from 'viem';
import { address, epochMs, instant, schema } from '#server/platform/db/columns.ts';

// Both are keyed by the contract and not by its project: what the chain says belongs to nobody.

/** A sender's first transaction of a UTC day that logged an event in the contract. */
export const contractCallers = schema.table(
  'contract_callers',
  {
    contract: address().notNull(),
    /** The day's first millisecond. */
    day: epochMs().notNull(),
    sender: address().notNull(),
    block: bigint({ mode: 'number' }).notNull(),
    txHash: text().$type<Hash>().notNull(),
    minedAt: epochMs().notNull(),
  },
  (call) => [
    primaryKey({ columns: [call.contract, call.day, call.sender] }),
    index().on(call.block),
  ],
);

/** A contract's callers are read from `firstBlock` up to, and not including, `nextBlock`. */
export const contractScans = schema.table('contract_scans', {
  contract: address().primaryKey(),
  firstBlock: bigint({ mode: 'number' }).notNull(),
  nextBlock: bigint({ mode: 'number' }).notNull(),
  /** The time of `firstBlock`. */
  countsFrom: instant(),
});
