import { beforeAll, describe, expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { DAY, WEEK } from '#domain/time.ts';
import {
  claim,
  current,
  GROWTH,
  missionsOn,
  prizesOf,
  refresh,
  SCOUT,
  STAKING,
  STARTER,
} from '#tests/server/support/missions.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { signInAsSample, type User } from '#tests/server/support/users.ts';
import { walletOf } from '#tests/server/support/wallet.ts';

// One contest is played to its end here, so the tests run in order.

const demo = useOwnDemo();
const { funded, strongEntrant, newScout, deploy, verify, visit, claimAll, advance, now } =
  missionsOn(demo);

let builder: Awaited<ReturnType<typeof entrant>>;
let scout: User;
let secondScout: User;
let idle: User;

beforeAll(async () => {
  builder = await strongEntrant();
  const pool = builder.projectWallet.address;
  [scout, secondScout, idle] = [await newScout(pool), await newScout(pool), await newScout(pool)];
});

describe('growth', () => {
  it('takes 30 days with more than 10 callers outside the team, and rewards the scouts too', async () => {
    const { user, project, projectWallet } = builder;
    const [growth, scouting] = [await current(user, GROWTH), await current(scout, SCOUT)];
    const days = async () => [
      (await refresh(user, growth, 'dau_gt_10_achieved')).value,
      (await refresh(scout, scouting, 'staked_project_growth_progress')).value,
    ];
    expect(growth.tasks.map(({ completed }) => completed)).toEqual([false, true, false]);
    await funded(user.account);
    const book = await deploy(projectWallet);
    await verify(user, project, book);
    const guests = await Promise.all(
      Array.from({ length: 11 }, async () => (await funded()).account),
    );

    await visit(book, [...guests.slice(1), ...guests.slice(1, 3), user.account, projectWallet]);
    expect(await days()).toEqual(['[0,30]', '[0,30]']);
    for (let day = 1; day <= 29; day += 1) {
      await advance(DAY);
      await visit(book, guests);
    }
    expect(await days()).toEqual(['[29,30]', '[29,30]']);
    expect((await claim(user, growth)).body.detail[0]).toContain(
      'Still to do: Keep DAU > 10 for 30 Days.',
    );

    await advance(DAY);
    await visit(book, guests);
    expect(await claimAll(user, growth)).toBe(1000n * BP);
    expect(await claimAll(scout, scouting)).toBe(500n * BP);
    expect((await prizesOf(user)).builder_earned_rewards).toBe(200);
  });
});

describe('after the end', () => {
  it('unfinished missions expire at once, and completed ones a week later', async () => {
    const sample = await signInAsSample(demo.url, 'builder');
    const { ended_at } = await sample.read('/api/contests/current');
    await advance(Date.parse(ended_at) - now());
    await (await walletOf(idle)).claim();
    await demo.background.catchUp();
    expect((await current(sample, STARTER)).display_status).toBe('Expired');
    expect((await current(idle, STAKING)).display_status).toBe('Expired');
    expect(await claimAll(idle, await current(idle, SCOUT))).toBe(500n * BP);
    expect((await current(idle, SCOUT)).prize_held).toBe(true);

    const left = await current(secondScout, SCOUT);
    await advance(Date.parse(left.expires_at) - now());
    expect(Date.parse(left.expires_at) - Date.parse(ended_at)).toBe(WEEK);
    expect((await claim(secondScout, left)).body.detail).toEqual(['This mission has expired.']);
    expect(await current(idle, SCOUT)).toMatchObject({
      display_status: 'Claimed',
      prize_held: false,
      prize_note: expect.stringContaining('when claims closed'),
    });
  });
});
