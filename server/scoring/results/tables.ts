import { index, integer, jsonb, text } from 'drizzle-orm/pg-core';
import type { Status } from '#domain/scoring/status.ts';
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

/** A row for each version of the settled results. None ever changes, and the latest holds. */
export const settlements = schema.table('settlements', {
  /** The version, from 1. */
  id: integer().primaryKey().default(1),
  settledAt: instant().notNull(),
  sheets: jsonb().$type<Sheet[]>().notNull(),
  reason: text(),
  /** Of the people who did not compete, by `statusKey`. */
  statuses: jsonb().$type<Record<string, Status>>().notNull().default({}),
});

/** What the latest settlement owes each person. Only a missing address can still be filled in. */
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

/** What an organiser says they paid. It outlasts an amendment, so that nothing is paid twice. */
export const prizePayments = schema.table(
  'prize_payments',
  {
    id: integer().primaryKey().generatedAlwaysAsIdentity(),
    userId: userRef().notNull(),
    amount: wei().notNull(),
    reference: text().notNull(),
    paidAt: instant().notNull(),
  },
  (payment) => [index().on(payment.userId)],
);
