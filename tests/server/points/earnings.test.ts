import { readdirSync, readFileSync } from 'node:fs';
import { eq, gt, sql } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { DAY, SECOND } from '#domain/time.ts';
import { readEarnings } from '#server/points/staking/earnings.ts';
import { stakingMirror } from '#server/points/staking/mirror.ts';
import { pools, positions, streamMarks } from '#server/points/staking/tables.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signInAsSample } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
let scout: Awaited<ReturnType<typeof signInAsSample>>;
let wallet: Awaited<ReturnType<typeof walletOf>>;
beforeAll(async () => {
  scout = await signInAsSample(demo.url, 'scout');
  wallet = await walletOf(scout);
});

const advance = (ms: number) => scout.post('/api/demo/advance', { seconds: ms / SECOND });
const backersOfQuill = async () => (await scout.profile('quill')).user_staking.backers;
const marks = () => demo.services.db.select().from(streamMarks).orderBy(streamMarks.block);

/** As of the chain's newest block. Each claim, and each pool here, is rounded down to a wei. */
async function expectToAgreeWithChain() {
  await demo.background.catchUp();
  const { timestamp, number: blockNumber } = await wallet.client.getBlock();
  const stats = await wallet.getter.read.getUserRewardStats([scout.address], { blockNumber });
  const earnings = await readEarnings(demo.services.db, scout.address, Number(timestamp) * SECOND);
  const earned = BigInt(earnings.timeline.at(-1).earned);
  const byPool = earnings.pools.reduce((sum, pool) => sum + BigInt(pool.earned), 0n);
  expect(earned).toBeGreaterThan(BP);
  expect(earned).toBe(stats.stakingClaimable + stats.claimed);
  expect(Number(earned - byPool)).toBeLessThan(earnings.pools.length);
  return earnings;
}

it('works out what the contract owes, to the wei, through stakes, a claim and an unstake', async () => {
  const { address } = await scout.profile('quill');
  await expectToAgreeWithChain();
  await wallet.stake(address, 100n * BP);
  await wallet.stake(address, 50n * BP);
  await advance(DAY);
  await wallet.claim();
  await expectToAgreeWithChain();
  expect(await backersOfQuill()).toBe(1);

  await wallet.unstake(address, 150n * BP);
  const onQuill = ({ pools }) => BigInt(pools.find((pool) => pool.address === address).earned);
  const earned = onQuill(await expectToAgreeWithChain());
  await advance(DAY);
  expect([earned > 0n, onQuill(await expectToAgreeWithChain()), await backersOfQuill()]).toEqual([
    true,
    earned,
    0,
  ]);

  const { timeline } = await scout.read('/api/staking/earnings');
  const { totalBalance, available } = await wallet.getter.read.getUserStakeStats([scout.address]);
  expect(timeline[0]).toMatchObject({ staked: '0', earned: '0' });
  expect(BigInt(timeline.at(-1).staked)).toBe(totalBalance - available);
});

it('stops at the contest’s end', async () => {
  await advance(200 * DAY);
  await expectToAgreeWithChain();
});

it('rebuilds the backers and the weighted stake of a database from before they were kept', async () => {
  const { db } = demo.services;
  const folder = 'server/platform/db/migrations';
  const statements = readdirSync(folder)
    .filter((name) => name.endsWith('.sql'))
    .flatMap((name) => readFileSync(`${folder}/${name}`, 'utf8').split('--> statement-breakpoint'))
    .filter((text) => /INSERT INTO buildstake.stream_marks|SET backers/.test(text));
  const read = async () => [
    (await marks()).map(({ block, weighted }) => [block, weighted]),
    await db.select().from(pools).orderBy(pools.id),
  ];
  const [kept, exact] = [await read(), await marks()];
  await db.delete(streamMarks);
  await db.update(pools).set({ backers: 0 });
  for (const statement of statements) await db.execute(sql.raw(statement));
  expect(await read()).toEqual(kept);
  // Only the time of a block that held no entry is lost, so the stream is the same between stakes.
  const growth = (all) => all[4].accrued - all[1].accrued;
  expect(growth(await marks())).toBe(growth(exact));
});

it('takes backers and marks back with a reorg', async () => {
  const { db } = demo.services;
  const before = await marks();
  await db.transaction((tx) => stakingMirror(demo.wallClock).rewind(tx, before[3].block));
  expect(await marks()).toEqual(before.slice(0, 4));
  const counted = await db.select({ sum: sql`sum(${pools.backers})`.mapWith(Number) }).from(pools);
  expect(counted[0].sum).toBe(await db.$count(positions, gt(positions.amount, 0n)));
  expect(await db.$count(positions, eq(positions.amount, 0n))).toBeGreaterThan(1);
});
