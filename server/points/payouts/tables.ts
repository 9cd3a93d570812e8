import { sql } from 'drizzle-orm';
import { bigint, boolean, index, text } from 'drizzle-orm/pg-core';
import type { Hex } from 'viem';
import { address, schema, wei } from '#server/platform/db/columns.ts';

export const payouts = schema.table(
  'payouts',
  {
    /** The id of the grant. Points refuses a repeated one, so this row can pay only once. */
    id: text().$type<Hex>().primaryKey(),
    recipient: address().notNull(),
    amount: wei().notNull(),
    gas: wei().notNull(),
    /** Only the indexer writes `paid`, and it takes that back if the block is lost. */
    status: text().$type<'pending' | 'paid' | 'failed'>().notNull(),
    /** Nobody asks for a reward twice, so one that fails is ordered again by the hourly sweep. */
    isReward: boolean().notNull().default(false),
    /** False for a grant known only from the chain, as after a restore. It is never sent. */
    isOrdered: boolean().notNull().default(true),
    paidInBlock: bigint({ mode: 'number' }),
  },
  (payout) => [
    index().on(payout.paidInBlock),
    index('payouts_unpaid').on(payout.id).where(sql`status <> 'paid'`),
  ],
);
