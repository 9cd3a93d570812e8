import { sql } from 'drizzle-orm';
import { bigint, index, integer, primaryKey, smallint, text, unique } from 'drizzle-orm/pg-core';
import type { HistoryEntry } from '#domain/api/types.ts';
import { address, epochMs, instant, schema, wei } from '#server/platform/db/columns.ts';

// `ledger` and `weightChanges` are the chain's events. The other tables are sums of them.

export const ledger = schema.table(
  'ledger',
  {
    block: bigint({ mode: 'number' }).notNull(),
    logIndex: integer().notNull(),
    txHash: text().notNull(),
    minedAt: instant().notNull(),
    type: text().$type<HistoryEntry['type']>().notNull(),
    account: address().notNull(),
    amount: wei().notNull(),
    /** Of a claim: the part of `amount` that was earned by building. */
    buildingReward: wei(),
    kind: smallint(),
    target: address(),
  },
  (entry) => [
    primaryKey({ columns: [entry.block, entry.logIndex] }),
    index().on(entry.account, entry.block, entry.logIndex),
    index().on(entry.kind, entry.target, entry.minedAt),
  ],
);

export const weightChanges = schema.table(
  'weight_changes',
  {
    block: bigint({ mode: 'number' }).notNull(),
    logIndex: integer().notNull(),
    kind: smallint().notNull(),
    target: address().notNull(),
    weight: integer().notNull(),
  },
  (change) => [
    primaryKey({ columns: [change.block, change.logIndex] }),
    index().on(change.kind, change.target, change.block),
  ],
);

export const pools = schema.table(
  'pools',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    kind: smallint().notNull(),
    address: address().notNull(),
    weight: integer().notNull().default(0),
    totalStaked: wei().notNull().default(sql`0`),
    /** Its positions that are above 0. */
    backers: integer().notNull().default(0),
  },
  (pool) => [unique().on(pool.kind, pool.address)],
);

export const positions = schema.table(
  'positions',
  {
    id: bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity(),
    account: address().notNull(),
    kind: smallint().notNull(),
    target: address().notNull(),
    amount: wei().notNull(),
  },
  (position) => [
    unique().on(position.account, position.kind, position.target),
    index().on(position.kind, position.target, position.amount, position.id),
  ],
);

/** One row, with the contest's id. */
export const stakeTotals = schema.table('stake_totals', {
  id: integer().primaryKey().default(1),
  staked: wei().notNull(),
  weighted: wei().notNull(),
});

/** The reward stream after each block that moved a stake or a weight. */
export const streamMarks = schema.table(
  'stream_marks',
  {
    block: bigint({ mode: 'number' }).primaryKey(),
    at: epochMs().notNull(),
    weighted: wei().notNull(),
    /** The contract's index, had the stream no start and no end. Both can move, so readers apply them. */
    accrued: wei().notNull(),
  },
  (mark) => [index().on(mark.at, mark.block)],
);
