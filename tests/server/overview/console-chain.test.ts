// In order: the last tests end the contest.
import { eq } from 'drizzle-orm';
import { type Address, parseEther } from 'viem';
import { beforeAll, expect, it } from 'vitest';
import { BP, POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { HOUR } from '#domain/time.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { readSheets } from '#server/scoring/results/sheets.ts';
import { refusal } from '../support/feed.ts';
import { journeyOn } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { ok } from '../support/projects.ts';
import { signIn, signInAsSample, type User } from '../support/users.ts';
import { askFaucet, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const { anvil, advance, entrant } = journeyOn(demo);
let organiser: User;

const ask = (path: string, body: object = {}) => organiser.post(`/api/admin/${path}`, body);
const results = () => organiser.read('/api/admin/results');

async function act(path: string, body?: object) {
  await ok(ask(path, body));
  await demo.background.runJobs();
}

async function weightOf(kind: PoolKind, target: Address) {
  return (await (await walletOf(organiser)).staking.read.poolOf([kind, target]))[2];
}

beforeAll(async () => {
  organiser = await signInAsSample(demo.url, 'organiser');
});

it('zeroes a banned builder’s pools whatever their index does, and lets everyone out', async () => {
  const { user, project } = await entrant();
  await askFaucet(user);
  await demo.background.runJobs();
  const wallet = await walletOf(user);
  await wallet.stake(user.address, 500n * BP);
  await advance(3 * HOUR);
  const search = `${await user.directoryPath()}?search=${user.address}`;
  const builders = async () => (await user.read('/api/contests/current')).statistics.total_devs;
  const before = await builders();

  await act(`people/${user.id}/ban`, { banned: true });
  await demo.background.readIndexes();
  demo.wallClock.advance(HOUR);
  await demo.background.runJobs();
  expect(await weightOf(POOL_KIND.builder, user.address)).toBe(0);
  expect(await weightOf(POOL_KIND.project, project.wallet?.address as Address)).toBe(0);
  expect(await user.read(search)).toMatchObject({ data: [], total: 0 });
  expect(await builders()).toBe(before - 1);

  const again = await signIn(demo.url, user.account);
  expect(await again.read('/api/passport/user/')).toMatchObject({ is_banned: true });
  await expect(wallet.staking.simulate.stake([0, user.address, BP])).rejects.toMatchObject({
    cause: { data: { errorName: 'PoolBanned' } },
  });
  const held = await wallet.points();
  await wallet.unstake(user.address, 500n * BP);
  await wallet.claim();
  expect(await wallet.points()).toBeGreaterThan(held + 500n * BP);

  await act(`people/${user.id}/ban`, { banned: false });
  const [{ user_card }] = (await user.read(search)).data;
  expect(user_card.user_staking.weight).toBeGreaterThan(0);
  expect(await weightOf(POOL_KIND.builder, user.address)).toBe(user_card.user_staking.weight);
  expect(await weightOf(POOL_KIND.project, project.wallet?.address as Address)).toBeGreaterThan(0);
});

it('zeroes a banned project’s pool, and gives its weight back', async () => {
  const { data } = await organiser.read('/api/admin/projects?page_size=100');
  const { id, wallet, weight, project_name } = data.find((project) => project.weight > 1);
  await act(`projects/${id}/ban`, { banned: true });
  expect(await weightOf(POOL_KIND.project, wallet.address)).toBe(0);
  const banned = await organiser.read('/api/admin/projects?flagged=true');
  expect(banned.data).toMatchObject([{ project_name, banned: true, stakable: false }]);
  await act(`projects/${id}/ban`, { banned: false });
  expect(await weightOf(POOL_KIND.project, wallet.address)).toBe(weight);
});

it('shows a payout that failed for want of gas, and pays it once on Retry', async () => {
  const { db, chain } = demo.services;
  const { address } = chain.operator.account;
  const user = await signIn(demo.url);
  await anvil().setBalance({ address, value: 0n });
  await askFaucet(user);
  await db.update(jobs).set({ attempts: 9 }).where(eq(jobs.kind, 'payout'));
  await demo.background.runJobs();
  await anvil().mine({ blocks: 2 });
  const health = await organiser.read('/api/admin/health');
  expect(health).toMatchObject({
    operator_gas: '0',
    failed_jobs: 1,
    latest_failures: [{ kind: 'payout' }],
  });
  expect(health.blocks_behind).toBeGreaterThanOrEqual(2);

  await anvil().setBalance({ address, value: parseEther('100') });
  for (const _twice of [1, 2]) await act(`jobs/${health.latest_failures[0].id}/retry`);
  expect(await (await walletOf(user)).points()).toBe(1000n * BP);
  expect(await organiser.read('/api/admin/health')).toMatchObject({
    failed_jobs: 0,
    blocks_behind: 0,
  });
});

it('ends the contest on the chain once its name is typed, and again after a reorg', async () => {
  const { staking } = await walletOf(organiser);
  expect(refusal(await ask('end', { confirmation: 'yes' }))).toEqual([400, 'confirmation']);
  const id = await anvil().snapshot();
  await ok(ask('end', { confirmation: ' Demo ' }));
  expect((await results()).stage).toBe('ending');
  await demo.background.runJobs();
  expect(await staking.read.ended()).toBe(true);

  await anvil().revert({ id });
  expect(await staking.read.ended()).toBe(false);
  await demo.background.catchUp();
  await demo.background.runJobs();
  expect(await staking.read.ended()).toBe(true);
  await advance(HOUR);
  expect((await organiser.read('/api/contests/current')).stage).toBe('ended');
  expect((await ask('end', { confirmation: 'demo' })).status).toBe(400);
});

it('settles only what was reviewed, after claims close, and no ban or exclusion changes it then', async () => {
  const builder = await signInAsSample(demo.url, 'builder');
  const early = await results();
  expect([early.stage, (await ask('settlement', early)).status]).toEqual(['claiming', 400]);
  await advance(CLAIM_GRACE);
  const stale = await results();
  await act(`people/${builder.id}/ban`, { banned: true });
  expect(refusal(await ask('settlement', stale))).toEqual([400, 'digest']);

  const reviewed = await results();
  const sheets = await readSheets(demo.services.db);
  await act('settlement', { ...reviewed, accept_doubts: true });
  await act(`people/${builder.id}/ban`, { banned: false });
  await act(`people/${builder.id}/exclusion`, { excluded: true });
  expect(await results()).toMatchObject({ stage: 'settled', digest: reviewed.digest });
  expect(await readSheets(demo.services.db)).toEqual(sheets);
  for (const { file, csv } of sheets) {
    expect(await organiser.read(`/api/admin/results/${file}`)).toEqual({ csv });
  }
});
