import { and, count, desc, eq, gt, lt, ne, or, type SQL, sql } from 'drizzle-orm';
import type { FaucetHistory } from '#domain/api/types.ts';
import { FAUCET_COOLDOWN } from '#domain/limits.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { payouts } from '../payouts/tables.ts';
import { readNeed } from './gas-money.ts';
import { faucetDraws } from './tables.ts';

interface Draws {
  last: { payout: typeof payouts.$inferSelect; drawnAt: Date } | undefined;
  /** A send of BP counts from the moment it is asked for, unless it fails. */
  unlocksAt: number | undefined;
}

const ofDraw = eq(payouts.id, faucetDraws.payoutId);

/** By this account or to this address. */
export async function readDraws(db: Db, viewer: Viewer): Promise<Draws> {
  const own = or(eq(faucetDraws.userId, viewer.id), isWallet(faucetDraws.address, viewer.address));
  const latest = (only?: SQL) =>
    db
      .select({ payout: payouts, drawnAt: faucetDraws.drawnAt })
      .from(faucetDraws)
      .innerJoin(payouts, ofDraw)
      .where(and(own, only))
      .orderBy(desc(faucetDraws.drawnAt), sql`${payouts.status} = 'paid'`)
      .limit(1);
  const [last] = await latest();
  const [counted] = await latest(and(gt(payouts.amount, 0n), ne(payouts.status, 'failed')));
  return { last, unlocksAt: counted && counted.drawnAt.getTime() + FAUCET_COOLDOWN };
}

export function historyOf({ last, unlocksAt }: Draws): FaucetHistory {
  return {
    unlock_time: unlocksAt ? new Date(unlocksAt).toISOString() : null,
    status: last?.payout.status ?? 'none',
  };
}

/** With a waiting person's place, and with no lock on someone who cannot pay for a stake. */
export async function readHistory(services: Services, viewer: Viewer): Promise<FaucetHistory> {
  const { db, clock } = services;
  const draws = await readDraws(db, viewer);
  const { last, unlocksAt = 0 } = draws;
  if (last?.payout.status === 'pending') {
    const ahead = await db
      .select({ draws: count() })
      .from(faucetDraws)
      .innerJoin(payouts, ofDraw)
      .where(and(eq(payouts.status, 'pending'), lt(faucetDraws.drawnAt, last.drawnAt)));
    return { ...historyOf(draws), place: onlyRow(ahead).draws + 1 };
  }
  if (unlocksAt > clock.now() && viewer.address) {
    const { isStranded } = await readNeed(services, await readContestRow(db), viewer.address);
    if (isStranded) return { ...historyOf(draws), unlock_time: null, is_gas_only: true };
  }
  return historyOf(draws);
}

export async function hasReceivedFaucet(db: Db, userId: string): Promise<boolean> {
  const paid = await db
    .select({ id: payouts.id })
    .from(faucetDraws)
    .innerJoin(payouts, ofDraw)
    .where(and(eq(faucetDraws.userId, userId), eq(payouts.status, 'paid')))
    .limit(1);
  return paid.length > 0;
}
