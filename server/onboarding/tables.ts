import { bigint, primaryKey, smallint } from 'drizzle-orm/pg-core';
import { address, schema } from '../db/columns.ts';

export const attestations = schema.table(
  'attestations',
  {
    holder: address().notNull(),
    kind: smallint().notNull(),
    block: bigint({ mode: 'number' }).notNull(),
  },
  (attestation) => [primaryKey({ columns: [attestation.holder, attestation.kind] })],
);
