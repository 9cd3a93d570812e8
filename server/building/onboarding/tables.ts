import { bigint, index, primaryKey, smallint, text } from 'drizzle-orm/pg-core';
import type { Hex } from 'viem';
import { address, instant, schema } from '#server/platform/db/columns.ts';

export const attestations = schema.table(
  'attestations',
  {
    holder: address().notNull(),
    kind: smallint().notNull(),
    subject: text().$type<Hex>().notNull().default('0x'),
    minedAt: instant(),
    block: bigint({ mode: 'number' }).notNull(),
  },
  (attestation) => [
    primaryKey({ columns: [attestation.holder, attestation.kind] }),
    index().on(attestation.subject),
  ],
);
