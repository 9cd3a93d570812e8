import { eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { expect } from 'vitest';
import { getBuilderMissions } from '#domain/api/missions.ts';
import type { Mission, MissionTask } from '#domain/api/types.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { HOUR, WEEK } from '#domain/time.ts';
import { projects } from '#server/building/projects/tables.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { claimNft, journeyOn, NFT } from './journey.ts';
import type { useOwnDemo } from './own-demo.ts';
import { ok } from './projects.ts';
import { signIn, type User } from './users.ts';
import { askFaucet, walletOf } from './wallet.ts';

export const STARTER = 'builder_starter';
export const GROWTH = 'builder_growth';
export const BUILDING = 'builder_weekly_building_milestone';
export const STAKING = 'community_weekly_staking_milestone';
export const SCOUT = 'community_most_valuable_scout';

export const claim = (user: User, { id }: Mission) => user.post(`/api/missions/${id}/claim`);
export const prizesOf = (user: User) => user.read('/api/missions/prizes');
export const statuses = (missions: Mission[]) =>
  missions.map(({ display_status }) => display_status);

/** Newest first. */
export async function listed(user: User, name: string, query = ''): Promise<Mission[]> {
  const page = await user.read(`/api/missions/${name.split('_')[0]}?page_size=100&${query}`);
  return getBuilderMissions.reply.parse(page).data.filter(({ mission }) => mission.name === name);
}

export const current = async (user: User, name: string, query = '') =>
  (await listed(user, name, query))[0] as Mission;

export function refresh(
  user: User,
  { tasks }: Mission,
  name: MissionTask['name'],
): Promise<MissionTask> {
  return user.read(`/api/missions/tasks/${tasks.find((task) => task.name === name)?.id}`);
}

export function missionsOn(demo: ReturnType<typeof useOwnDemo>) {
  const journey = journeyOn(demo);
  const now = () => demo.services.clock.now();
  const toNextMonday = () => journey.advance(weekStartOf(now()) + WEEK + HOUR - now());

  /** Claims from three tabs at once, and resolves to the BP that arrive. */
  async function claimAll(user: User, mission: Mission) {
    const wallet = await walletOf(user);
    const before = await wallet.points();
    const replies = await Promise.all([1, 2, 3].map(() => ok(claim(user, mission))));
    expect(statuses(replies)).toEqual(Array(3).fill('Claimed'));
    await demo.background.runJobs();
    await ok(claim(user, mission));
    await demo.background.runJobs();
    return (await wallet.points()) - before;
  }

  async function stakeOn(user: User, target: Address, amount: bigint) {
    const { staking, mined } = await walletOf(user);
    await mined(staking.write.stake([POOL_KIND.project, target, amount], { gas: 500_000n }));
    await demo.background.catchUp();
  }

  async function newScout(target: Address) {
    const user = await signIn(demo.url);
    await ok(claimNft(user, NFT.backer));
    await askFaucet(user);
    await demo.background.runJobs();
    await stakeOn(user, target, 1000n * BP);
    return user;
  }

  /** An entrant whose project's pool has weight 60. */
  async function strongEntrant() {
    const { db, wallClock } = demo.services;
    const entrant = await journey.entrant();
    await db.update(projects).set({ buildIndex: 60 }).where(eq(projects.id, entrant.project.id));
    await orderPoolSync(db, wallClock.now());
    await demo.background.runJobs();
    return entrant;
  }

  return { ...journey, now, toNextMonday, claimAll, stakeOn, newScout, strongEntrant };
}
