import { and, eq, inArray } from 'drizzle-orm';
import type { HistoryEntry } from '#domain/api/types.ts';
import type { Db } from '#server/platform/db/database.ts';
import { faucetDraws } from '../faucet/tables.ts';
import { initialRewardId } from '../payouts/order.ts';
import { payouts } from '../payouts/tables.ts';
import type { ledger } from './tables.ts';

/** What each of one wallet's entries was granted for. Its payout has the same block and amount. */
export async function readGrantSources(
  db: Db,
  entries: (typeof ledger.$inferSelect)[],
): Promise<HistoryEntry['source'][]> {
  const grants = entries.filter(({ type }) => type === 'grant');
  const wallet = grants[0]?.account;
  if (!wallet) return [];
  const blocks = grants.map(({ block }) => block);
  const unmatched = await db
    .select({ payout: payouts, draw: faucetDraws.payoutId })
    .from(payouts)
    .leftJoin(faucetDraws, eq(faucetDraws.payoutId, payouts.id))
    .where(and(eq(payouts.recipient, wallet), inArray(payouts.paidInBlock, blocks)));
  return entries.map(({ type, block, amount }) => {
    const at = unmatched.findIndex(
      ({ payout }) => type === 'grant' && payout.paidInBlock === block && payout.amount === amount,
    );
    const [found] = at < 0 ? [] : unmatched.splice(at, 1);
    if (found?.draw) return 'faucet';
    if (found?.payout.id === initialRewardId(wallet)) return 'whitelist';
    return found?.payout.isReward ? 'mission' : null;
  });
}
