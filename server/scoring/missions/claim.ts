import { and, eq } from 'drizzle-orm';
import type { Address, Hex } from 'viem';
import type { Mission } from '#domain/api/types.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { holdWallet, walletOf } from '#server/identity/passport/own-wallet.ts';
import { withdraw } from '#server/people/notifications/tell.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { orderReward, rewardId } from '#server/points/payouts/order.ts';
import { lockPrizeLedger } from '../results/prize-ledger.ts';
import { readClaimedByOthers } from './board.ts';
import { MISSIONS, rewardOf } from './catalogue.ts';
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
  const claim = { missionId: mission.id, name: mission.mission.name };
  return db.transaction(async (tx) => {
    const amount = await recordClaim(tx, viewer, claim, clock.now());
    if (!amount) return;
    const recipient = walletOf(viewer);
    const id = grantIdOf(mission.id, recipient);
    await orderReward(tx, { id, recipient, amount }, wallClock.now());
  });
}

export function grantIdOf(missionId: string, wallet: Address): Hex {
  return rewardId(`mission:${missionId}`, wallet);
}

/** Resolves to the claim's BP, which are `bp` if it has been paid those, or to null for a repeat. */
export async function recordClaim(
  tx: Db,
  viewer: Viewer,
  { missionId, name, bp }: { missionId: string; name: Mission['mission']['name']; bp?: bigint },
  now: number,
): Promise<bigint | null> {
  // No claim may slip past an exclusion or the settlement.
  await lockPrizeLedger(tx);
  await holdWallet(tx, viewer);
  if (await isClaimed(tx, viewer, missionId)) return null;
  const once = MISSIONS[name].per === 'project' ? [missionId] : [];
  if ((await readClaimedByOthers(tx, viewer, once)).length > 0) return null;
  const contest = await readContestRow(tx);
  const reward = { ...rewardOf(contest, name), ...(bp !== undefined && { bp }) };
  const standing = await readPrizeStanding(tx, viewer, now);
  await tx.insert(missionClaims).values({
    userId: viewer.id,
    missionId,
    name,
    ...reward,
    ...creditFor(standing, missionId, reward.prize),
    claimedAt: new Date(now),
  });
  await withdraw(tx, { userId: viewer.id, kind: 'mission', cause: missionId });
  await notifyUsers(tx, [viewer.id]);
  return reward.bp;
}

async function isClaimed(db: Db, viewer: Viewer, missionId: string): Promise<boolean> {
  const own = and(eq(missionClaims.userId, viewer.id), eq(missionClaims.missionId, missionId));
  return (await db.$count(missionClaims, own)) > 0;
}
