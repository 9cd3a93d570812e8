import { and, eq } from 'drizzle-orm';
import type { Mission } from '#domain/api/types.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { holdWallet, walletOf } from '#server/identity/passport/own-wallet.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderReward, rewardId } from '#server/points/payouts/order.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { rewardOf } from './catalogue.ts';
import { creditFor, readPrizeStanding } from './prizes.ts';
import { type ChainReaders, readChainFor, readMission } from './read-missions.ts';
import { missionClaims } from './tables.ts';

/** A repeat answers with the claim that was made, also while the chain is down. */
export async function claimMission(
  services: Services,
  readers: ChainReaders,
  viewer: Viewer,
  id: string,
): Promise<Mission> {
  if (!(await isClaimed(services.db, viewer, id)))
    await readChainFor(services, readers, viewer, id);
  const mission = await readMission(services, viewer, id);
  switch (mission.display_status) {
    case 'Claimed':
      return mission;
    case 'Expired':
      throw new ApiError(403, 'mission_expired');
    case 'Ongoing': {
      const tasks = mission.tasks.flatMap(({ name, completed }) => (completed ? [] : name));
      throw new ApiError(403, { code: 'mission_incomplete', tasks });
    }
    case 'Claimable':
      await pay(services, viewer, mission);
      return readMission(services, viewer, id);
  }
}

function pay({ db, clock, wallClock }: Services, viewer: Viewer, mission: Mission): Promise<void> {
  const {
    id: missionId,
    mission: { name },
  } = mission;
  return db.transaction(async (tx) => {
    // No claim may slip past an exclusion or the settlement.
    await lockPrizeLedger(tx);
    await holdWallet(tx, viewer);
    if (await isClaimed(tx, viewer, missionId)) return;
    const now = clock.now();
    const contest = await readContestRow(tx);
    const reward = rewardOf(contest, name);
    const standing = await readPrizeStanding(tx, viewer, now);
    await tx.insert(missionClaims).values({
      userId: viewer.id,
      missionId,
      name,
      ...reward,
      ...creditFor(standing, missionId, reward.prize),
      claimedAt: new Date(now),
    });
    if (reward.bp > 0n) {
      const recipient = walletOf(viewer);
      const id = rewardId(`mission:${missionId}`, recipient);
      await orderReward(tx, { id, recipient, amount: reward.bp }, wallClock.now());
    }
    await notifyUsers(tx, [viewer.id]);
  });
}

async function isClaimed(db: Db, viewer: Viewer, missionId: string): Promise<boolean> {
  const own = and(eq(missionClaims.userId, viewer.id), eq(missionClaims.missionId, missionId));
  return (await db.$count(missionClaims, own)) > 0;
}
