import { randomBytes } from 'node:crypto';
import { type Address, toHex } from 'viem';
import type { FaucetHistory } from '#domain/api/types.ts';
import { FAUCET_COOLDOWN } from '#domain/limits.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { HOUR, MINUTE } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { holdWallet, walletOf } from '#server/identity/passport/own-wallet.ts';
import { withdraw } from '#server/people/notifications/tell.ts';
import { lockUntilCommit } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderPayout } from '../payouts/order.ts';
import { canAfford, readNeed } from './gas-money.ts';
import { historyOf, readDraws } from './history.ts';
import { faucetDraws } from './tables.ts';

/** While BP are locked, a wallet that cannot pay for a stake gets gas alone. */
export async function draw(
  services: Services,
  viewer: Viewer,
  address: Address,
): Promise<FaucetHistory> {
  const { db, chain, clock, wallClock } = services;
  if (!sameAddress(address, walletOf(viewer))) {
    throw refuseField('address', 'not_your_wallet');
  }
  const contest = await readContestRow(db);
  // Read before the balance, which would not show a send that lands in between.
  const before = (await readDraws(db, viewer)).last?.payout;
  const { topUp, isStranded } = await readNeed(services, contest, address);

  return db.transaction(async (tx) => {
    // One draw at a time, across replicas: this keeps both the cooldown and the gas budget.
    await lockUntilCommit(tx, 'faucet');
    await holdWallet(tx, viewer);
    const now = clock.now();
    const { last, unlocksAt = 0 } = await readDraws(tx, viewer);
    const isLocked = unlocksAt > now;
    const isSettled = before?.status !== 'pending' && before?.id === last?.payout.id;
    const isIdle = isSettled && last?.payout.status !== 'pending';
    if (isLocked && !(isStranded && isIdle)) throw locked(unlocksAt - now);

    const gas = (await canAfford(tx, contest, topUp, now)) ? topUp : 0n;
    if (gas < topUp && isStranded !== false) {
      throw new ApiError(429, {
        code: 'faucet_gas_spent',
        currency: chain.network.currency_symbol,
      });
    }
    const amount = isLocked ? 0n : contest.faucetAmount;
    // A send that was given up may yet be mined. Under the same id, only one of the two can pay.
    const isRepeat = last?.payout.status === 'failed' && (last.payout.amount === 0n) === isLocked;
    const id = isRepeat ? last.payout.id : toHex(randomBytes(32));
    await orderPayout(tx, { id, recipient: address, amount, gas }, wallClock.now());
    const drawnAt = new Date(now);
    await tx
      .insert(faucetDraws)
      .values({ payoutId: id, userId: viewer.id, address, drawnAt })
      .onConflictDoUpdate({ target: faucetDraws.payoutId, set: { drawnAt } });
    await withdraw(tx, { userId: viewer.id, kind: 'faucet' });
    return historyOf(await readDraws(tx, viewer));
  });
}

function locked(remaining: number): ApiError {
  const minutes = Math.ceil(remaining / MINUTE);
  return new ApiError(429, { code: 'faucet_locked', hours: FAUCET_COOLDOWN / HOUR, minutes });
}
