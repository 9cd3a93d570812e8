import { and, eq, gt, lte, ne, notExists, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import { FAUCET_COOLDOWN } from '#domain/limits.ts';
import type { Period } from '#domain/time.ts';
import { tellInSteps } from '#server/people/notifications/broadcast.ts';
import type { Services } from '#server/platform/services.ts';
import { payouts } from '../payouts/tables.ts';
import { faucetDraws } from './tables.ts';

/** Tells those whose wait ended in this period, and who have not drawn since. */
export async function tellFaucetReady(services: Services, { from, to }: Period): Promise<void> {
  const { db } = services;
  const { payoutId, userId, drawnAt } = faucetDraws;
  const later = alias(faucetDraws, 'later');
  const unlocked = gt(later.drawnAt, sql`${drawnAt} + ${FAUCET_COOLDOWN - 1} * interval '1 ms'`);
  const draws = await db
    .select({ cause: payoutId, userId, drawnAt })
    .from(faucetDraws)
    .innerJoin(payouts, eq(payouts.id, payoutId))
    .where(
      and(
        gt(drawnAt, new Date(from - FAUCET_COOLDOWN)),
        lte(drawnAt, new Date(to - FAUCET_COOLDOWN)),
        gt(payouts.amount, 0n),
        ne(payouts.status, 'failed'),
        notExists(
          db
            .select()
            .from(later)
            .where(and(eq(later.userId, userId), unlocked)),
        ),
      ),
    );
  await tellInSteps(
    services,
    draws.map(({ drawnAt, ...draw }) => ({
      ...draw,
      kind: 'faucet',
      at: drawnAt.getTime() + FAUCET_COOLDOWN,
    })),
  );
}
