// In order: the last tests are of a contest that has ended.
import { eq } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { DAY, HOUR, WEEK } from '#domain/time.ts';
import { whyNotExtended } from '#server/contest/contest-end/extend.ts';
import { readEnd } from '#server/contest/contest-end/read-end.ts';
import { refuseKeyInUse } from '#server/operations/deployment/key-in-use.ts';
import { orderExtension } from '#server/operations/deployment/order-extension.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { operatorOf } from '#server/platform/chain/connect.ts';
import { fromSeconds, inSeconds } from '#server/platform/chain/deploy.ts';
import { indexSubjects, indexWeeks } from '#server/scoring/build-index/tables.ts';
import { journeyOn } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { ok } from '../support/projects.ts';
import { newAccount, signInAsSample, type User } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const { anvil, deploy } = journeyOn(demo);
let organiser: User;
let staking: Awaited<ReturnType<typeof walletOf>>['staking'];

const shownEnd = async () => new Date((await organiser.read('/api/contests/current')).ended_at);
const bothEnds = async () => [await shownEnd(), fromSeconds(await staking.read.endsAt())];
const weekAfter = (end: Date) => new Date(end.getTime() + WEEK);
const order = (end: Date) => orderExtension(demo.services.db, end, demo.wallClock.now());

beforeAll(async () => {
  organiser = await signInAsSample(demo.url, 'organiser');
  ({ staking } = await walletOf(organiser));
  const operator = await staking.read.operator();
  await demo.services.db.insert(deployments).values({ chainId: 31337, operator, firstBlock: 0 });
});

it('sends a later end once, and funds it', async () => {
  const [end, budget] = [weekAfter(await shownEnd()), await staking.read.budget()];
  await demo.background.runJobs();
  const sent = () => anvil().getTransactionCount(operatorOf(demo.services.chain).account);
  const before = await sent();
  for (const _replica of [1, 2]) await order(end);
  await demo.background.runJobs();
  expect(await bothEnds()).toEqual([end, end]);
  expect(await sent()).toBe(before + 1);
  expect(await staking.read.budget()).toBe(
    budget + (await staking.read.rate()) * inSeconds(new Date(WEEK)),
  );
});

it('extends from the console as it showed, whatever end the file still has', async () => {
  const [former, budget] = [await shownEnd(), await staking.read.budget()];
  const end = weekAfter(weekAfter(former));
  const ends_at = new Date(end.getTime() + 500).toISOString();
  const { added_rewards, ...shown } = await organiser.read(
    `/api/admin/extension?ends_at=${ends_at}`,
  );
  expect(shown).toEqual({
    former_end: former.toISOString(),
    ends_at: end.toISOString(),
    added_weeks: 2,
    added_prize: { builder: 40, community: 10 },
    claims_close_at: weekAfter(end).toISOString(),
  });
  const extend = () => ok(organiser.post('/api/admin/extension', { ends_at, reason: 'Exams' }));
  await Promise.all([extend(), extend()]);
  await order(former);
  await demo.background.runJobs();
  await extend();
  expect(await bothEnds()).toEqual([end, end]);
  expect(await staking.read.budget()).toBe(budget + BigInt(added_rewards));
  expect((await organiser.read('/api/admin/audit-log')).data).toMatchObject([
    { action: 'contest.extend', reason: 'Exams' },
  ]);
});

it('refuses the console an end that is not later or far too late, or no reason', async () => {
  const end = await shownEnd();
  const refusal = async (ends_at: Date, reason: string) =>
    (await organiser.post('/api/admin/extension', { ends_at, reason })).body.detail[0];
  expect(await refusal(new Date(end.getTime() - DAY), 'Why')).toContain('must be after');
  expect(await refusal(new Date('9999-01-01'), 'Why')).toContain('365 days at a time');
  expect(await refusal(weekAfter(end), ' ')).toBe('reason is required.');
  await demo.background.runJobs();
  expect(await bothEnds()).toEqual([end, end]);
});

it('tells a key that runs a contest from one that is new, or was used for something else', async () => {
  const check = (key: `0x${string}`) => refuseKeyInUse(demo.services.chain.client, key);
  await expect(check(await staking.read.operator())).rejects.toThrow(`is at ${staking.address}`);
  const other = newAccount();
  expect(await check(other.address)).toEqual([]);
  await deploy(other);
  expect(await check(other.address)).toEqual([expect.stringContaining('has sent 1 transaction')]);
});

it('takes back the ends that a reorg lost, and sends the latest again', async () => {
  const first = await shownEnd();
  const last = weekAfter(weekAfter(first));
  const id = await anvil().snapshot();
  for (const end of [weekAfter(first), last]) {
    await order(end);
    await demo.background.runJobs();
  }
  await anvil().revert({ id });
  await demo.background.catchUp();
  expect(await bothEnds()).toEqual([first, first]);
  await demo.background.runJobs();
  expect(await bothEnds()).toEqual([last, last]);
});

it('scores on, where the last turn was taken before the later end was known', async () => {
  const { db } = demo.services;
  const end = await shownEnd();
  const [subject] = await db.update(indexSubjects).set({ turnAt: null }).returning();
  const [week] = await db.select().from(indexWeeks).where(eq(indexWeeks.subjectId, subject.id));
  const frozen = { ...week, isFrozen: true, readAt: end.getTime() + HOUR };
  const starts = [end.getTime() - DAY, end.getTime() - 2 * WEEK];
  await db.insert(indexWeeks).values(starts.map((weekStart) => ({ ...frozen, weekStart })));

  await order(weekAfter(end));
  await demo.background.runJobs();
  expect(await db.selectDistinct({ at: indexSubjects.turnAt }).from(indexSubjects)).toEqual([
    { at: end.getTime() },
  ]);
  const weeks = await db
    .select()
    .from(indexWeeks)
    .where(eq(indexWeeks.readAt, frozen.readAt))
    .orderBy(indexWeeks.weekStart);
  expect(weeks.map(({ isFrozen }) => isFrozen)).toEqual([true, false]);
});

it('ends an extended contest early, again after a reorg, and does not revive it', async () => {
  const planned = await shownEnd();
  const id = await anvil().snapshot();
  await ok(organiser.post('/api/admin/end', { confirmation: 'demo' }));
  await demo.background.runJobs();
  await anvil().revert({ id });
  await demo.background.catchUp();
  expect(await bothEnds()).toEqual([planned, planned]);
  await demo.background.runJobs();
  expect(await readEnd(demo.services.db)).toEqual({ planned, isEarly: true });

  const ended = await shownEnd();
  const later = { ends_at: weekAfter(planned), reason: 'Why' };
  expect((await organiser.post('/api/admin/extension', later)).body.detail[0]).toContain(
    'has ended',
  );
  await order(weekAfter(planned));
  await demo.background.runJobs();
  expect(await bothEnds()).toEqual([ended, ended]);
  expect(await organiser.read('/api/admin/health')).toMatchObject({ failed_jobs: 0 });
});

it('gives a code for what the contracts refuse', async () => {
  const { client, deployment } = demo.services.chain;
  expect(await whyNotExtended(client, deployment, new Date('2999-01-01'))).toBe('end_has_passed');
});
