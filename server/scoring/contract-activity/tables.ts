import { bigint, index, primaryKey, text } from 'drizzle-orm/pg-core';
import type { Hash } from 'viem';
import { address, epochMs, instant, schema } from '#server/platform/db/columns.ts';

// None is keyed by a project or a user: what the chain says belongs to nobody.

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

/** The first coin that an account's or a project's wallet sent straight to each other address. */
export const gasTransfers = schema.table(
  'gas_transfers',
  {
    recipient: address().notNull(),
    sender: address().notNull(),
    block: bigint({ mode: 'number' }).notNull(),
    txHash: text().$type<Hash>().notNull(),
    minedAt: epochMs().notNull(),
  },
  (transfer) => [
    primaryKey({ columns: [transfer.recipient, transfer.sender] }),
    index().on(transfer.block),
  ],
);
