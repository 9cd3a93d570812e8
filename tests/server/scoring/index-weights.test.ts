import { eq, gt, max } from 'drizzle-orm';
import { getAddress } from 'viem';
import { expect, test } from 'vitest';
import type { BuilderPage, IndexHistory, WeekEvidence } from '#domain/api/types.ts';
import { poolWeight } from '#domain/build-index.ts';
import { DAY, MINUTE, WEEK } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { weightChanges } from '#server/points/staking/tables.ts';
import { client } from '../support/client.ts';
import { changeRepo, importRepo } from '../support/github.ts';
import { journeyOn } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { answer, ok } from '../support/projects.ts';
import { REFRESH, STAKING } from '../support/scoring.ts';
import { signInAsSample } from '../support/users.ts';

const demo = useOwnDemo();
const { entrant, advance, deploy, verify, visit, funded } = journeyOn(demo);

async function readAndSend() {
  await demo.background.readIndexes();
  await demo.background.runJobs();
}

async function poolsOfBuilders() {
  const visitor = client(demo.url);
  const { data }: BuilderPage = await visitor.read(
    `${await visitor.directoryPath()}?page_size=100`,
  );
  return data.flatMap(({ user_card: { username, user_staking } }) =>
    user_staking ? { username, ...user_staking } : [],
  );
}

/** The weights that were set on chain while `work` ran. */
async function weightsSetBy(work: () => Promise<void>) {
  const { db } = demo.services;
  const [last] = await db.select({ block: max(weightChanges.block) }).from(weightChanges);
  await work();
  await demo.background.catchUp();
  return db
    .select()
    .from(weightChanges)
    .where(gt(weightChanges.block, last?.block ?? 0));
}

test('the demo starts with every index read and on chain, widely spread', async () => {
  const pools = (await poolsOfBuilders()).sort((a, b) => b.building_progress - a.building_progress);
  for (const pool of pools) expect(pool.weight).toBe(poolWeight(pool.building_progress));
  expect(pools.slice(0, 5).map(({ username }) => username)).toContain('miraok');
  expect(pools[0]?.weight).toBeGreaterThan(50);
  expect(pools.at(-1)?.weight).toBeLessThan(5);
  const history: IndexHistory = await client(demo.url).read(
    `${STAKING}/users/miraok/build-index/history`,
  );
  expect(history.status).toBe('fresh');
  expect(history.weeks.some(({ counts }) => counts.returning_callers > 0)).toBe(true);
});

test('the demo has a builder for each way of working', async () => {
  const { read } = client(demo.url);
  async function lastWeekOf(name: string): Promise<WeekEvidence> {
    const path = `${STAKING}/users/${name}/build-index`;
    return read(`${path}/weeks/${(await read(`${path}/history`)).weeks.at(-2).week_start}`);
  }
  const historyOf = (name: string): Promise<IndexHistory> =>
    read(`${STAKING}/users/${name}/build-index/history`);
  for (const [name, count] of [
    ['renji', 'approved_pulls'],
    ['sefat', 'commit_days'],
    ['pavelh', 'commit_days'],
    ['leilanik', 'checks_passed'],
  ] as const) {
    const { weeks } = await historyOf(name);
    expect(weeks.filter(({ counts }) => counts[count] > 0).length, name).toBeGreaterThan(3);
  }
  expect((await lastWeekOf('odilem')).counts.commit_days).toBe(5);
  expect((await historyOf('andersth')).index).toBe(29.36);
  for (const name of ['cassod', 'mihait']) expect((await historyOf(name)).index, name).toBe(0);
  expect((await lastWeekOf('cassod')).not_counted).toEqual([
    { source: 'cassod/streak', reason: 'It changes no file' },
  ]);
});

test('new commits raise the index, the weight and the APR, also after a restart', async () => {
  const { user: first } = await entrant();
  await readAndSend();
  const [own] = (await first.read('/api/repos/suggestions')).data;
  const repo = await importRepo(first, own.full_name);
  const before = (await first.profile(first.id)).user_staking;
  expect(before.weight).toBeGreaterThan(5);
  await changeRepo(first, repo, 'merge');

  await demo.restart();
  const user = client(demo.url, first.token);
  await ok(user.post(REFRESH));
  const set = await weightsSetBy(readAndSend);
  const after = (await user.profile(first.id)).user_staking;
  // 11.18 + 6.71 + 8.66 + 10 in the newest week, which weighs 8 of 36.
  expect([before.building_progress, after.building_progress]).toEqual([29.36, 30.96]);
  expect(set).toMatchObject([
    { target: first.address, weight: poolWeight(after.building_progress) },
  ]);
  expect(after.est_apy).toBeGreaterThan(before.est_apy);
});

test('a team that calls its own contract earns nothing, and others’ calls count', async () => {
  const mate = await signInAsSample(demo.url, 'scout');
  const { user, project, projectWallet } = await entrant({ teammates: ['inesv'] });
  await ok(answer(mate, project));
  const book = await deploy(user.account);
  await verify(user, project, book);
  await funded(projectWallet);
  const guest = (await funded()).account;
  await visit(book, [user.account, projectWallet, mate.account, guest]);
  await advance(MINUTE);
  await readAndSend();

  const path = `${STAKING}/projects/${project.id}/build-index`;
  const { weeks }: IndexHistory = await user.read(`${path}/history`);
  const week = await user.read(`${path}/weeks/${weeks.find(({ score }) => score > 0)?.week_start}`);
  expect(week).toMatchObject({
    impact: 2.12,
    counted: { data: [{ title: guest.address, source: getAddress(book) }] },
  });
  expect(week.left_out.data).toMatchObject(
    Array(3).fill({ type: 'caller', note: 'One of the team' }),
  );
});

test('a day’s changed weights go out in one transaction for each kind, and a ban holds', async () => {
  const { id, address } = await client(demo.url).profile('miraok');
  await demo.services.db.update(builders).set({ banned: true }).where(eq(builders.userId, id));
  const before = await poolsOfBuilders();
  await advance(WEEK);
  const set = await weightsSetBy(readAndSend);
  expect(new Set(set.map(({ block }) => block)).size).toBe(2);
  expect(set.filter(({ target }) => target === address)).toMatchObject([{ weight: 0 }]);

  const unchanged = set.filter(({ target, weight }) =>
    before.some((pool) => pool.address === target && pool.weight === weight),
  );
  expect(unchanged).toEqual([]);
  for (const pool of await poolsOfBuilders()) {
    if (pool.address !== address) expect(pool.weight).toBe(poolWeight(pool.building_progress));
  }
});

test('the last reading, after the contest’s end, sets no weight', async () => {
  const before = await poolsOfBuilders();
  await demo.services.db
    .update(contests)
    .set({ endedAt: new Date(demo.services.clock.now() + 2 * DAY) });
  await advance(3 * DAY);
  expect(await weightsSetBy(readAndSend)).toEqual([]);
  const pools = await poolsOfBuilders();
  expect(pools.length).toBe(before.length);
  expect(
    pools.filter((pool) => pool.weight > 0 && pool.weight !== poolWeight(pool.building_progress)),
  ).not.toEqual([]);
});
