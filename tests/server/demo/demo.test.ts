import { expect, it } from 'vitest';
import type { BuilderPage } from '#domain/api/types.ts';
import { BP } from '#domain/points/staking.ts';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '#domain/time.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { client } from '../support/client.ts';
import { linkGithub } from '../support/github.ts';
import { launch } from '../support/launch.ts';
import { openLive } from '../support/live.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { LOGIN, newAccount, signedLogin, signIn, signInAsSample } from '../support/users.ts';
import { askFaucet, chainControls, fund, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const visitor = () => client(demo.url);
const contest = () => visitor().read('/api/contests/current');
const advance = (ms: number) => visitor().post('/api/demo/advance', { seconds: ms / SECOND });
const head = () => chainControls(demo.chainUrl).getBlock();

it('is a marked demo with about twelve weeks to go', async () => {
  const { is_demo, stage, ended_at, content } = await contest();
  expect([is_demo, stage]).toEqual([true, 'ongoing']);
  expect(Math.round((Date.parse(ended_at) - demo.wallClock.now()) / WEEK)).toBe(12);
  expect(JSON.parse(content)).toMatchObject({ prize_total: 10_000, prize_unit: '$' });
});

it('offers a builder with backers and a scout with positions, both able to claim', async () => {
  const [builder, scout] = [
    await signInAsSample(demo.url, 'builder'),
    await signInAsSample(demo.url, 'scout'),
  ];
  expect((await builder.read('/api/staking/backers')).total).toBeGreaterThan(2);
  expect((await scout.read('/api/staking/devs')).total).toBeGreaterThan(2);
  for (const user of [builder, scout]) {
    const wallet = await walletOf(user);
    const before = await wallet.points();
    await wallet.claim();
    await demo.background.catchUp();
    const amount = String((await wallet.points()) - before);
    expect((await user.read('/api/staking/history')).data[0]).toMatchObject({
      type: 'claim',
      amount,
      pool: null,
    });
  }
});

it('has full leaderboards, on which the sample scout has a rank and weeks behind it', async () => {
  const scout = await signInAsSample(demo.url, 'scout');
  for (const [board, total] of Object.entries({ scouts: 18, builders: 60, projects: 24 })) {
    for (const period of ['overall', 'week']) {
      const page = await scout.read(`/api/leaderboards/${board}?period=${period}`);
      expect([page.total, page.data[0].movement]).toEqual([total, expect.any(Number)]);
    }
  }
  const { mine } = await scout.read('/api/leaderboards/scouts');
  const { score, weeks } = await scout.read(`/api/leaderboards/scouts/${scout.id}`);
  expect(mine).toMatchObject([{ rank: expect.any(Number), score }]);
  expect(weeks.length).toBeGreaterThan(3);
});

it('mines for a reader when the last block is stale, so rewards grow on an idle demo', async () => {
  const scout = await signInAsSample(demo.url, 'scout');
  const { getter } = await walletOf(scout);
  const claimable = async () => (await getter.read.getUserRewardStats([scout.address])).claimable;
  const before = await claimable();
  const { number } = await head();

  demo.wallClock.advance(5 * MINUTE);
  const [after] = await Promise.all([claimable(), claimable(), claimable()]);
  expect(after).toBeGreaterThan(before);
  await claimable();
  expect((await head()).number).toBe(number + 1n);
});

it('moves the contest and the chain ahead, and lets a newcomer claim at once', async () => {
  const user = await signIn(demo.url);
  const wallet = await walletOf(user);
  await askFaucet(user);
  await demo.background.runJobs();
  await wallet.stake((await user.profile('miraok')).address, 1000n * BP);
  const unspent = await signedLogin(demo.url, newAccount());
  const live = await openLive(demo.url);

  const now = demo.wallClock.now() + 40 * DAY;
  const reply = await advance(40 * DAY);
  expect([Date.parse(reply.body.now), Number(reply.headers.get('Server-Time'))]).toEqual([
    now,
    now,
  ]);
  expect(Math.abs(Number((await head()).timestamp) * SECOND - now)).toBeLessThan(3 * SECOND);
  expect(await live.next('contest')).toBe(true);
  await live.close();

  await wallet.claim();
  const { est_apy } = (await user.profile('miraok')).user_staking;
  expect(Number((await wallet.points()) / BP) / ((10 * est_apy * 40) / 365)).toBeCloseTo(1, 1);
  // Neither the login nor the nonce has aged, but the faucet's countdown has.
  expect((await askFaucet(user)).status).toBe(200);
  expect((await visitor().post(LOGIN, unspent)).status).toBe(200);
});

it('lets a contract wallet vouch for a signature that is no key of its own', async () => {
  const account = newAccount();
  const login = { ...(await signedLogin(demo.url, account)), signature: `0x${'12'.repeat(96)}` };
  expect((await client(demo.url).post(LOGIN, login)).status).toBe(400);

  const returnsTheErc1271MagicValue = '0x631626ba7e60e01b60005260206000f3';
  await chainControls(demo.chainUrl).setCode({
    address: account.address,
    bytecode: returnsTheErc1271MagicValue,
  });
  expect((await client(demo.url).post(LOGIN, login)).body.user.wallet_address).toBe(
    account.address,
  );
});

it('lets nonces and logins expire by the wall clock, and stores no token', async () => {
  const user = await signIn(demo.url);
  expect(JSON.stringify(await demo.services.db.select().from(logins))).not.toContain(user.token);
  const issuedAt = new Date(demo.wallClock.now() + 10 * MINUTE);
  const late = await signedLogin(demo.url, newAccount(), { issuedAt });
  demo.wallClock.advance(10 * MINUTE);
  expect((await visitor().post(LOGIN, late)).body.detail[0]).toMatch(/nonce/);

  demo.wallClock.advance(30 * DAY - HOUR);
  expect((await user.send('GET', '/api/passport/user')).status).toBe(200);
  demo.wallClock.advance(HOUR);
  expect((await user.send('GET', '/api/passport/user')).status).toBe(401);
});

it('keeps its logins, contest and time across a restart, which no open stream holds up', async () => {
  const user = await signIn(demo.url);
  const [{ user_directory_uuid }, now] = [await contest(), demo.services.clock.now()];
  const live = await openLive(demo.url);
  await demo.restart();
  // A stream that had to be cut would reject here, not end.
  expect(await live.next('no such topic')).toBe(false);

  const reply = await client(demo.url, user.token).send('GET', '/api/contests/current');
  expect(reply.body.user_directory_uuid).toBe(user_directory_uuid);
  expect([reply.headers.get('Viewer'), Number(reply.headers.get('Server-Time'))]).toEqual([
    user.id,
    now,
  ]);
  expect(Number((await head()).timestamp)).toBeGreaterThanOrEqual(Math.floor(now / SECOND));
});

it('ends the contest past its last day: no APR and no new stakes, but principal comes back', async () => {
  await advance(13 * WEEK);
  expect((await contest()).stage).toBe('ended');
  const scout = await signInAsSample(demo.url, 'scout');
  const page: BuilderPage = await scout.read(await scout.directoryPath());
  const totals = page.data.map((row) => Number(row.total_staked));
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect(page.data.map((row) => row.user_card.user_staking?.est_apy)).toEqual(Array(10).fill(0));

  const wallet = await walletOf(scout);
  const [held] = (await scout.read('/api/staking/devs')).data;
  await expect(wallet.staking.simulate.stake([0, held.address, BP])).rejects.toThrow(
    'ContestEnded',
  );
  const before = await wallet.points();
  await wallet.unstake(held.address, BigInt(held.staking_amount));
  expect(await wallet.points()).toBe(before + BigInt(held.staking_amount));
});

it('resets to a new, working contest, and tells open pages', async () => {
  const old = await contest();
  const user = await signIn(demo.url);
  const { login } = await linkGithub(user);
  const live = await openLive(demo.url);

  const resets = Promise.all([user.post('/api/demo/reset'), user.post('/api/demo/reset')]);
  let done = false;
  void resets.finally(() => {
    done = true;
  });
  // Whoever asks meanwhile sees one contest or the other, never half of one.
  while (!done) expect((await contest()).statistics.total_devs).toBe(60);
  expect((await resets).map(({ body }) => body)).toEqual([{ ok: true }, { ok: true }]);
  expect(await live.next('contest')).toBe(true);
  await live.close();

  const fresh = await contest();
  expect(fresh.user_directory_uuid).not.toBe(old.user_directory_uuid);
  expect([fresh.stage, demo.services.clock.now()]).toEqual(['ongoing', demo.wallClock.now()]);
  expect((await user.send('GET', '/api/passport/user')).status).toBe(401);
  expect((await user.send('GET', `/api/demo/github/${login}`)).status).toBe(404);
  expect((await user.profile('miraok')).overall_score).toBeGreaterThan(0);
  const again = await signIn(demo.url, user.account);
  await fund(again);
  const wallet = await walletOf(again);
  expect(await wallet.points()).toBe(1000n * BP);
  expect(BigInt(fresh.statistics.total_staked)).toBe(await wallet.totalStaked());
});

it('refuses to run on the database of a real contest', async () => {
  await demo.services.db.update(contests).set({ isDemo: false });
  await demo.stop();
  await expect(launch(demo.data)).rejects.toThrow('This database holds a real contest.');
});
