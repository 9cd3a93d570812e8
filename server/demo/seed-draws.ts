import { HOUR } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { SAMPLE_PEOPLE } from './cast.ts';
import type { Plan } from './plan.ts';
import { grantTo } from './seed-chain.ts';

/** The scouts' opening grants stand for their draws. The sample scout has the faucet still to try. */
export async function seedDraws(tx: Db, plan: Plan, startedAt: Date): Promise<void> {
  const drawnAt = new Date(startedAt.getTime() + 2 * HOUR);
  const draws = plan.scouts
    .filter((scout) => !SAMPLE_PEOPLE.some(({ username }) => username === scout.username))
    .map(({ id: userId, account }) => ({ userId, ...grantTo(plan, account.address) }));
  await tx
    .insert(payouts)
    .values(draws.map(({ userId, ...grant }) => ({ ...grant, gas: 0n, status: 'paid' as const })));
  await tx.insert(faucetDraws).values(
    draws.map(({ id, userId, recipient }) => ({
      payoutId: id,
      userId,
      address: recipient,
      drawnAt,
    })),
  );
}
