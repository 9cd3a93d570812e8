import { index, text } from 'drizzle-orm/pg-core';
import type { Hex } from 'viem';
import { userRef } from '#server/people/profiles/tables.ts';
import { address, instant, schema } from '#server/platform/db/columns.ts';
import { payouts } from '../payouts/tables.ts';

export const faucetDraws = schema.table(
  'faucet_draws',
  {
    payoutId: text()
      .$type<Hex>()
      .primaryKey()
      .references(() => payouts.id),
    userId: userRef().notNull(),
    address: address().notNull(),
    drawnAt: instant().notNull(),
  },
  (draw) => [index().on(draw.userId), index().on(draw.address), index().on(draw.drawnAt)],
);
