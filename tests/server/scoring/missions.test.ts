import { parseEther } from 'viem';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { Mission, Project } from '#domain/api/types.ts';
import { BP } from '#domain/points/staking.ts';
import { WEEKLY_REWARD_TARGET } from '#domain/scoring/missions.ts';
import { DAY, HOUR } from '#domain/time.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { orderReward } from '#server/points/payouts/order.ts';
import { linkGithub } from '../support/github.ts';
import { linkAgain, unlink } from '../support/journey.ts';
import {
  BUILDING,
  claim,
  current,
  GROWTH,
  listed,
  missionsOn,
  prizesOf,
  refresh,
  STAKING,
  STARTER,
  statuses,
} from '../support/missions.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { boundProject, ok, submit } from '../support/projects.ts';
import { newAccount, signIn, signInAsSample, type User } from '../support/users.ts';
import { askFaucet, walletOf } from '../support/wallet.ts';

// One contest is played through here, so the tests run in order.

const demo = useOwnDemo();
const {
  funded,
  entrant,
  strongEntrant,
  newScout,
  stakeOn,
  deploy,
  claimAll,
  advance,
  now,
  toNextMonday,
} = missionsOn(demo);

async function setContest(changes: Partial<typeof contests.$inferInsert>) {
  const { db } = demo.services;
  const [before] = await db.select().from(contests);
  await db.update(contests).set(changes);
  onTestFinished(async () => void (await db.update(contests).set(before ?? {})));
}

async function finishStarter({ user, project }: { user: User; project: Project }) {
  const proof = { project_id: project.id, contract_address: await deploy(user.account) };
  await ok(user.post('/api/contracts/verify-demo', proof));
  return current(user, STARTER);
}

let builder: Awaited<ReturnType<typeof entrant>>;
let scout: User;
let secondScout: User;
let idle: User;

beforeAll(async () => {
  await toNextMonday();
  builder = await strongEntrant();
});

describe('the gates', () => {
  it('name the steps that are left', async () => {
    const user = await signIn(demo.url);
    const refusal = async (method: string, path: string) => {
      const { status, body } = await user.send(method, `/api/missions/${path}`);
      return `${status} ${body.detail}`;
    };
    expect(await refusal('GET', 'builder')).toMatch(
      /^403 .*Attestation, join the whitelist, and submit/,
    );
    expect(await refusal('POST', `${STARTER}/claim`)).toMatch(/^403 .*submit a project/);
    await askFaucet(user);
    await demo.background.runJobs();
    expect(await refusal('GET', 'community')).toMatch(/^403 .*attestation and stake on/);
    expect(await refusal('GET', 'tasks/nothing')).toMatch(/^404/);
  });

  it('stay shut until the start time', async () => {
    const missionsStartAt = new Date(now() + HOUR);
    await setContest({ missionsStartAt });
    expect(await builder.user.read('/api/missions/start-time')).toEqual({
      has_started: false,
      start_time: missionsStartAt.toISOString(),
      not_offered: [],
    });
    expect((await builder.user.send('GET', '/api/missions/builder')).body.detail[0]).toContain(
      'Missions start on',
    );
    await advance(HOUR);
    expect(statuses(await listed(builder.user, BUILDING))).toEqual(['Ongoing']);
  });
});

it('neither shows nor pays a mission that is set to nothing', async () => {
  await setContest({ missionRewards: { [STARTER]: { prize: 0, bp: 0 }, [GROWTH]: { prize: 0 } } });
  expect(await listed(builder.user, STARTER)).toEqual([]);
  expect(await listed(builder.user, GROWTH)).toHaveLength(1);
  expect((await builder.user.post(`/api/missions/${STARTER}/claim`)).status).toBe(404);
});

describe('the starter', () => {
  it('needs the builder’s own copy of the demo contract', async () => {
    const { user, project, projectWallet } = builder;
    const mission = await current(user, STARTER);
    const prove = (contract_address: string) =>
      user.post('/api/contracts/verify-demo', { project_id: project.id, contract_address });
    expect(mission.tasks.map(({ completed }) => completed)).toEqual([true, true, false]);
    expect((await claim(user, mission)).body).toEqual({
      code: 'mission_incomplete',
      values: { tasks: ['deploy_demo_contract'] },
      detail: ['This mission is not complete yet. Still to do: Deploy a demo contract.'],
    });
    expect((await prove('my contract')).status).toBe(400);
    const mistyped = await prove('0xAB12cD34EFab12CD34EFab12CD34EFaB12Cd34E1');
    expect(mistyped.body.detail[0]).toContain('checksum');
    expect((await prove(await deploy(newAccount()))).body.reason).toContain('not deployed by');
    const other = await deploy(user.account, '0x6460006000fd6000526005601bf3');
    expect((await prove(other)).body.reason).toContain('not the demo contract');
    expect(
      (await prove(`https://example.org/address/${await deploy(projectWallet)}`)).body.result,
    ).toBe(true);
    expect(await refresh(user, mission, 'deploy_demo_contract')).toMatchObject({
      completed: true,
      missing: null,
    });
  });

  it('pays once for a user, however many projects they have', async () => {
    const { user } = builder;
    expect(await claimAll(user, await current(user, STARTER))).toBe(100n * BP);
    const history = (await user.read('/api/staking/history')).data;
    expect(history.map(({ source }) => source)).toEqual(['mission', 'whitelist']);
    expect(await prizesOf(user)).toEqual({
      builder_earned_rewards: 10,
      community_earned_rewards: 0,
      granted_rewards: 0,
      cap: null,
      held_rewards: 0,
      total_earned: 10,
      pool_left: 9990,
      awarded: '0',
      share: String(parseEther('10')),
      is_settled: false,
    });
    const second = `project_id=${(await ok(submit(user, await boundProject(user)))).id}`;
    expect(await current(user, STARTER, second)).toMatchObject({
      display_status: 'Claimed',
      prize_credited: 10,
    });
    expect((await current(user, GROWTH, second)).id).not.toBe((await current(user, GROWTH)).id);
    expect((await user.send('GET', '/api/missions/builder?project_id=1')).status).toBe(404);
  });

  it('pays only BP while its claimant is excluded, and the prize once they are readmitted', async () => {
    const late = await entrant();
    const organiser = await signInAsSample(demo.url, 'organiser');
    const exclude = (excluded: boolean) =>
      ok(organiser.post(`/api/admin/people/${late.user.id}/exclusion`, { excluded }));
    const ready = await finishStarter(late);
    await exclude(true);
    expect(await ok(claim(late.user, ready))).toMatchObject({
      prize_credited: 0,
      prize_note: expect.stringContaining('excluded'),
    });
    expect((await prizesOf(late.user)).share).toBe('0');
    await exclude(false);
    expect(await current(late.user, STARTER)).toMatchObject({
      prize_credited: 10,
      prize_note: null,
    });
    expect((await prizesOf(late.user)).share).toBe(String(parseEther('10')));
    // So that the pool is as the tests below expect it.
    await exclude(true);
  });

  it('follows the contest’s settings, and credits the last claimant like the first', async () => {
    const both = [await entrant(), await entrant()];
    await setContest({
      content: '{"prize_total":35}',
      missionRewards: { builder_starter: { prize: 20, bp: 7 } },
    });
    const ready = await Promise.all(both.map(finishStarter));
    expect(ready[0]?.mission).toMatchObject({ rewards: 20, bp_reward: String(7n * BP) });
    const claimed: Mission[] = await Promise.all(
      both.map(({ user }, n) => ok(claim(user, ready[n] as Mission))),
    );
    expect(
      claimed.map(({ prize_credited, prize_note }) => [prize_credited, prize_note]).sort(),
    ).toEqual([
      [20, null],
      [20, null],
    ]);
    const prizes = await Promise.all([builder, ...both].map(({ user }) => prizesOf(user)));
    expect(prizes).toMatchObject(
      ['7', '14', '14'].map((share) => ({ share: String(parseEther(share)), pool_left: 0 })),
    );
  });
});

describe('the weekly missions', () => {
  it('count only the rewards of their own kind that were claimed in the week', async () => {
    const { db, wallClock } = demo.services;
    [scout, secondScout, idle] = [
      await newScout(builder.projectWallet.address),
      await newScout(builder.projectWallet.address),
      await newScout(builder.projectWallet.address),
    ];
    // Last week was over before they came.
    expect(statuses(await listed(scout, STAKING))).toEqual(['Ongoing']);
    expect(statuses(await listed(builder.user, BUILDING))).toEqual(['Ongoing']);
    const extra = {
      id: `0x${'1'.repeat(64)}`,
      recipient: scout.address,
      amount: 2000n * BP,
    } as const;
    await orderReward(db, extra, wallClock.now());
    await demo.background.runJobs();
    await stakeOn(scout, builder.projectWallet.address, 2000n * BP);

    await advance(DAY);
    await (await walletOf(secondScout)).claim();
    const short = await refresh(
      secondScout,
      await current(secondScout, STAKING),
      'weekly_earned_staking_rewards',
    );
    expect(BigInt(short.value ?? 0)).toBe(await (await walletOf(secondScout)).points());
    expect(short).toMatchObject({
      completed: false,
      missing: expect.stringMatching(/^Claim \d\d\.\d\d BP more/),
    });

    await advance(5 * DAY);
    for (const user of [scout, secondScout]) await (await walletOf(user)).claim();
    const mission = await current(builder.user, BUILDING);
    expect((await refresh(builder.user, mission, 'weekly_earned_building_rewards')).value).toBe(
      '0',
    );
    const wallet = await funded(builder.projectWallet);
    const staking = {
      address: demo.services.chain.deployment.staking,
      abi: stakingAbi,
      gas: 500_000n,
    };
    await wallet.waitForTransactionReceipt({
      hash: await wallet.writeContract({ ...staking, functionName: 'claim' }),
    });
    const earned = await refresh(builder.user, mission, 'weekly_earned_building_rewards');
    expect(BigInt(earned.value ?? 0)).toBeGreaterThan(WEEKLY_REWARD_TARGET);
    const told = async () =>
      (await builder.user.read('/api/notifications')).data.map(({ group }) => group);
    await demo.background.runJobs();
    expect(await told()).toContain(`mission:${mission.id}`);
    expect(await claimAll(builder.user, mission)).toBe(100n * BP);
    expect(await told()).not.toContain(`mission:${mission.id}`);

    const sample = await signInAsSample(demo.url, 'builder');
    await askFaucet(sample);
    await demo.background.runJobs();
    await (await walletOf(sample)).claim();
    await stakeOn(sample, builder.projectWallet.address, 1n);
    expect((await current(sample, BUILDING)).display_status).toBe('Claimable');
    expect((await current(sample, STAKING)).tasks).toMatchObject([
      { completed: false },
      { completed: true },
      { value: '0' },
    ]);
  });

  it('roll over on Monday: a completed week stays claimable, and an unfinished one expires', async () => {
    await toNextMonday();
    await (await walletOf(idle)).claim();
    await demo.background.catchUp();
    expect(statuses(await listed(scout, STAKING))).toEqual(['Ongoing', 'Claimable']);
    const missed = await listed(idle, STAKING);
    expect(statuses(missed)).toEqual(['Claimable', 'Expired']);
    expect(missed[0]?.week_start).toBe(new Date(now()).toISOString().slice(0, 10));
    expect((await claim(idle, missed[1] as Mission)).body.detail).toEqual([
      'This mission has expired.',
    ]);

    await toNextMonday();
    expect(statuses(await listed(scout, STAKING))).toEqual(['Ongoing', 'Expired', 'Claimable']);
    expect(statuses(await listed(idle, STAKING))).toEqual(['Ongoing', 'Claimable']);
    const first = await scout.read('/api/missions/community?page_size=3');
    const rest = await scout.read(
      `/api/missions/community?page_size=3&cursor=${first.next_cursor}`,
    );
    expect([first.total_pages, statuses(rest.data), rest.next_cursor]).toEqual([
      2,
      ['Claimable'],
      null,
    ]);
  });

  it('hold the prize for a GitHub account, and credit that once through any wallet', async () => {
    const completed = async (user: User) => (await listed(user, STAKING))[2] as Mission;
    expect((await completed(scout)).prize_note).toContain('needs a GitHub account');
    await linkGithub(scout, 5);
    expect((await completed(scout)).prize_note).toContain('less than 30 days old');
    expect(await claimAll(scout, await completed(scout))).toBe(50n * BP);
    expect(await completed(scout)).toMatchObject({ prize_credited: 0, prize_held: true });
    const { login } = await linkGithub(scout);
    expect(await completed(scout)).toMatchObject({
      prize_credited: 5,
      prize_held: false,
      prize_note: null,
    });
    expect((await prizesOf(scout)).community_earned_rewards).toBe(5);

    await unlink(scout);
    await linkAgain(secondScout, login);
    expect(await claimAll(secondScout, await completed(secondScout))).toBe(50n * BP);
    expect(await completed(secondScout)).toMatchObject({
      prize_credited: 0,
      prize_note: expect.stringContaining('through another wallet'),
    });
  });
});
