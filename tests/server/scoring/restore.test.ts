// A backup is taken, people claim, claims close, and the backup is restored. The tests run in order.
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { not } from 'drizzle-orm';
import { beforeAll, expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { DAY, WEEK } from '#domain/time.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt, noteRestore } from '#server/contest/contests/lost-time.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { eraseDatabase } from '#server/demo/seed-database.ts';
import { demoState } from '#server/demo/tables.ts';
import { restoreBackup } from '#server/operations/backup/restore-backup.ts';
import { writeBackup } from '#server/operations/backup/write-backup.ts';
import { historyGaps } from '#server/platform/chain/tables.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import { RECOVER_JOB } from '#server/scoring/missions/recover-claims.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { claim, current, missionsOn, prizesOf, STAKING, STARTER } from '../support/missions.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { ok } from '../support/projects.ts';
import { signIn, signInAsSample, type User } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const { strongEntrant, newScout, deploy, advance, now } = missionsOn(demo);
let organiser: User;
let builder: User;
let scout: User;
let newcomer: User;
let madeAt: number;

const results = () => organiser.read('/api/admin/results');
const logged = async () =>
  (await organiser.read('/api/admin/audit-log')).data.map(({ action }) => action);
const claimed = async () =>
  (await demo.services.db.select().from(missionClaims)).map(({ name }) => name).sort();

async function finishedStarter() {
  const { user, project, projectWallet } = await strongEntrant();
  const proof = { project_id: project.id, contract_address: await deploy(user.account) };
  await ok(user.post('/api/contracts/verify-demo', proof));
  return { user, pool: projectWallet.address };
}

beforeAll(async () => {
  const { db } = demo.services;
  organiser = await signInAsSample(demo.url, 'organiser');
  // The starter pays no BP here, so the chain knows nothing of its claim.
  await db.update(contests).set({ missionRewards: { [STARTER]: { bp: 0 } } });
  const { user, pool } = await finishedStarter();
  [builder, scout] = [user, await newScout(pool)];
  await advance(WEEK);
  await (await walletOf(scout)).claim();
  await demo.background.catchUp();

  madeAt = now();
  const pipe = new PassThrough();
  const [backup] = await Promise.all([buffer(pipe), writeBackup(db, pipe, madeAt)]);
  await ok(claim(builder, await current(builder, STARTER)));
  await ok(claim(scout, await current(scout, STAKING)));
  await db.update(contests).set({ missionRewards: {} });
  newcomer = (await finishedStarter()).user;
  await ok(claim(newcomer, await current(newcomer, STARTER)));
  await demo.background.runJobs();
  await advance((await readContestRow(db)).endedAt.getTime() + CLAIM_GRACE + DAY - now());

  const [{ clockOffset }] = await db.select().from(demoState);
  await eraseDatabase(db);
  await restoreBackup(
    db,
    () => Readable.from([backup]),
    (tx, at) => noteRestore(tx, at, now() - WEEK),
  );
  // Real time does not go back with a restore.
  await db.update(demoState).set({ clockOffset });
});

it('recovers the claims that the chain’s grants prove, once, and logs that', async () => {
  const wallet = await walletOf(scout);
  const points = await wallet.points();
  expect(await claimed()).toEqual([]);
  for (const _again of [1, 2]) {
    await demo.background.sweep();
    await demo.background.runJobs();
  }
  expect(await demo.services.db.select().from(missionClaims)).toMatchObject([
    { userId: scout.id, name: STAKING, prize: 5, bp: 50n * BP },
  ]);
  expect(await wallet.points()).toBe(points);
  expect(await logged()).toEqual(['claim.recover', 'backup.restore']);
});

it('opens claims for a week from the first start, and says which days are missing', async () => {
  const { stage, doubts, restores, claims_close_at, digest } = await results();
  expect(stage).toBe('claiming');
  expect(Date.parse(claims_close_at) - now()).toBeGreaterThan(CLAIM_GRACE - DAY);
  expect(restores).toEqual([expect.stringContaining(`from ${new Date(madeAt).toUTCString()} to`)]);
  expect(doubts).toContain(restores[0]);
  const early = await organiser.post('/api/admin/settlement', { digest, accept_doubts: true });
  expect(early.body.code).toBe('claims_still_open');

  await ok(claim(builder, await current(builder, STARTER)));
  expect((await prizesOf(builder)).builder_earned_rewards).toBe(10);
});

it('recovers the claim of a lost account once its wallet is back', async () => {
  const returned = await signIn(demo.url, newcomer.account);
  await demo.background.sweep();
  expect((await prizesOf(returned)).held_rewards).toBe(10);
});

it('asks the contract where no node had the grants’ blocks', async () => {
  const { db } = demo.services;
  await db.delete(missionClaims);
  await db.delete(payouts).where(not(payouts.isOrdered));
  await db.insert(historyGaps).values({ fromBlock: 1, toBlock: 2, until: new Date(now()) });
  await enqueue(db, RECOVER_JOB, {}, demo.wallClock.now());
  await demo.background.runJobs();
  expect(await claimed()).toEqual([STARTER, STAKING]);
});

it('keeps the doubt after claims have closed again, until it is accepted', async () => {
  await advance(CLAIM_GRACE);
  await demo.services.db.update(indexSubjects).set({ turnAt: null });
  const { digest, doubts, restores } = await results();
  expect(doubts).toEqual(restores);
  const refused = await organiser.post('/api/admin/settlement', { digest });
  expect(refused.body.code).toBe('results_after_restore');
  await ok(organiser.post('/api/admin/settlement', { digest, accept_doubts: true }));
  expect(await results()).toMatchObject({ stage: 'settled', doubts: [] });
});

it('reopens nothing for a backup from after claims closed, or a restore long before', async () => {
  const contest = { ...(await readContestRow(demo.services.db)), endedAt: new Date(100 * DAY) };
  const closesOn = (...lost: number[][]) => {
    const lostTimes = lost.map(([from, to]) => ({
      from: from * DAY,
      to: to * DAY,
      isServed: true,
    }));
    return claimsCloseAt({ ...contest, lostTimes }) / DAY;
  };
  expect([closesOn([107, 120]), closesOn([50, 60]), closesOn([106, 120])]).toEqual([107, 107, 127]);
  expect(closesOn([106, 120], [126, 130])).toBe(137);
});
