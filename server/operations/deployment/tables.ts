import { bigint, integer, jsonb, text } from 'drizzle-orm/pg-core';
import type { DeployStep } from '#server/platform/chain/deploy.ts';
import { address, instant, schema } from '#server/platform/db/columns.ts';

/** One row, written before a real contest's first transaction. A demo has none. */
export const deployments = schema.table('deployments', {
  id: integer().primaryKey().default(1),
  chainId: bigint({ mode: 'number' }).notNull(),
  /** Who deployed, and from then on whom the contracts were last seen to take. */
  operator: address().notNull(),
  firstBlock: bigint({ mode: 'number' }).notNull(),
  nonces: jsonb().$type<Partial<Record<DeployStep, number>>>().notNull().default({}),
  /** The end that the file last ordered. The contest's own follows the contract. */
  endsAt: instant(),
  /** Each campaign text as the file last had it, to tell a change there from one made in the console. */
  applied: jsonb().$type<Record<string, string>>().notNull().default({}),
  /** Each setting as the file last had it, with no secret, to log what changes. */
  settings: jsonb().$type<Record<string, string>>(),
  /** Of the daily backups: the newest, and why the latest try failed, if it did. */
  backedUpAt: instant(),
  backupFailure: text(),
});

export type DeploymentRow = typeof deployments.$inferSelect;
