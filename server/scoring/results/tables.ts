import { integer, jsonb, text } from 'drizzle-orm/pg-core';
import { userRef } from '#server/people/profiles/tables.ts';
import { address, instant, schema, wei } from '#server/platform/db/columns.ts';

export interface Sheet {
  file: string;
  rows: number;
  csv: string;
  /** The same table, for a screen. */
  columns: string[];
  cells: string[][];
}

/** One row, once an organiser has settled the results. It never changes. */
export const settlements = schema.table('settlements', {
  id: integer().primaryKey().default(1),
  settledAt: instant().notNull(),
  sheets: jsonb().$type<Sheet[]>().notNull(),
});

/** What the settlement owes each person. Only a missing address can still be filled in. */
export const settledShares = schema.table('settled_shares', {
  userId: userRef().primaryKey(),
  amount: wei().notNull(),
  currency: text().notNull(),
  address: address(),
  /** Set if the address came after the settlement, and so is not in its `payouts.csv`. */
  givenLateAt: instant(),
});

export const payoutAddresses = schema.table('payout_addresses', {
  userId: userRef().primaryKey(),
  address: address().notNull(),
});
