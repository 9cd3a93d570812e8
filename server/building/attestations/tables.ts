import { boolean, index, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import type { Hex } from 'viem';
import { address, instant, schema } from '#server/platform/db/columns.ts';

/** Claims that the operator pays the gas for. One is done while its holder has the attestation. */
export const relayedClaims = schema.table(
  'relayed_claims',
  {
    holder: address().notNull(),
    kind: smallint().notNull(),
    subject: text().$type<Hex>().notNull(),
    hasFailed: boolean().notNull().default(false),
    askedAt: instant().notNull(),
  },
  (claim) => [
    primaryKey({ columns: [claim.holder, claim.kind] }),
    index().on(claim.askedAt),
    index().on(claim.subject),
  ],
);

export type RelayedClaim = typeof relayedClaims.$inferSelect;
