import { isNotNull } from 'drizzle-orm';
import { parseEther } from 'viem';
import { expect, it } from 'vitest';
import { pointsAbi } from '../../domain/abi/points.ts';
import { BP } from '../../domain/staking.ts';
import { DAY, MINUTE, SECOND } from '../../domain/time.ts';
import { confirm } from '../../server/chain/confirm.ts';
import { contests } from '../../server/contests/tables.ts';
import { readLastDraw } from '../../server/faucet/history.ts';
import { claimJob, enqueue } from '../../server/jobs/queue.ts';
import { jobs } from '../../server/jobs/tables.ts';
import { useOwnDemo } from './support/own-demo.ts';
import { signIn, type User } from './support/users.ts';
import { askFaucet, chainControls, walletOf } from './support/wallet.ts';

const demo = useOwnDemo();
const DRAW = 1000n * BP;
const GAS = parseEther('0.1');
const history = (user: User) => user.read('/api/faucet/history');

async function newcomer() {
  const user = await signIn(demo.url);
  return { user, wallet: await walletOf(user) };
}

function setOperatorGas(value: bigint) {
  const { address } = demo.services.chain.operator.account;
  return chainControls(demo.chainUrl).setBalance({ address, value });
}

/** Puts the user's grant on the chain behind the server's back, as a crash after sending would. */
async function grantUnnoticed(user: User) {
  const { db, chain } = demo.services;
  const id = (await readLastDraw(db, user))?.payout.id ?? '0x';
  const grant = {
    address: chain.deployment.points,
    abi: pointsAbi,
    functionName: 'grant',
  } as const;
  await confirm(
    chain,
    await chain.operator.writeContract({ ...grant, args: [id, user.address, DRAW] }),
  );
}

async function drawUntilGivenUp(user: User) {
  await setOperatorGas(0n);
  await askFaucet(user);
  for (let attempt = 1; attempt <= 10; attempt++) {
    expect((await history(user)).status).toBe('pending');
    await demo.background.runJobs();
    demo.wallClock.advance(5 * MINUTE);
  }
  await setOperatorGas(parseEther('1000'));
}

it('sends 1000 BP and a little gas, and counts down from the request', async () => {
  const { user, wallet } = await newcomer();
  expect(await user.read('/api/faucet/config')).toEqual({ send_dev_amount: String(DRAW) });
  expect(await history(user)).toEqual({ unlock_time: null, status: 'none' });

  const unlock_time = new Date(demo.wallClock.now() + DAY).toISOString();
  const reply = await user.post('/api/faucet/history', { address: user.address.toLowerCase() });
  expect(reply.body).toEqual({ unlock_time, status: 'pending' });
  await demo.background.runJobs();
  expect(await history(user)).toEqual({ unlock_time, status: 'paid' });
  expect([await wallet.points(), await wallet.gas()]).toEqual([DRAW, GAS]);
});

it('pays once for requests that race, with runners that race', async () => {
  const { user, wallet } = await newcomer();
  const replies = await Promise.all(Array.from({ length: 8 }, () => askFaucet(user)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, ...Array(7).fill(429)]);
  await Promise.all([demo.background.runJobs(), demo.background.runJobs()]);
  expect(await wallet.points()).toBe(DRAW);
});

it('pays everyone when several runners share the operator', async () => {
  const people = await Promise.all([1, 2, 3, 4].map(newcomer));
  await Promise.all(people.map(({ user }) => askFaucet(user)));
  await Promise.all([1, 2, 3].map(() => demo.background.runJobs()));
  expect(await Promise.all(people.map(({ wallet }) => wallet.points()))).toEqual(
    Array(4).fill(DRAW),
  );
});

it('stays locked for 24 hours to the second', async () => {
  const { user, wallet } = await newcomer();
  await askFaucet(user);
  demo.wallClock.advance(DAY - SECOND);
  const locked = await askFaucet(await signIn(demo.url, user.account));
  expect(locked.status).toBe(429);
  expect(locked.body.detail).toEqual([
    'The faucet sends once every 24 hours. Try again in 0 h 1 min.',
  ]);

  demo.wallClock.advance(SECOND);
  expect((await askFaucet(user)).status).toBe(200);
  await demo.background.runJobs();
  expect(await wallet.points()).toBe(2n * DRAW);
});

it('takes over from a runner that died after sending, without paying again', async () => {
  const { user, wallet } = await newcomer();
  await askFaucet(user);
  await claimJob(demo.services.db, ['payout'], demo.wallClock.now());
  await grantUnnoticed(user);
  await demo.background.runJobs();
  expect((await history(user)).status).toBe('pending');

  demo.wallClock.advance(2 * MINUTE);
  await demo.background.runJobs();
  expect([(await history(user)).status, await wallet.points()]).toEqual(['paid', DRAW]);
});

it('tries a send again after a passing fault', async () => {
  const { user, wallet } = await newcomer();
  await setOperatorGas(0n);
  await askFaucet(user);
  await demo.background.runJobs();
  expect(await wallet.points()).toBe(0n);

  await setOperatorGas(parseEther('1000'));
  demo.wallClock.advance(SECOND);
  await demo.background.runJobs();
  expect(await wallet.points()).toBe(DRAW);
});

it('starts no countdown for a send that fails', async () => {
  const { user, wallet } = await newcomer();
  await drawUntilGivenUp(user);
  expect(await history(user)).toEqual({ unlock_time: null, status: 'failed' });
  expect((await user.read('/api/onboarding/status')).has_faucet).toBe(false);
  expect(await demo.services.db.$count(jobs, isNotNull(jobs.failedAt))).toBe(1);

  expect((await askFaucet(user)).body.status).toBe('pending');
  await demo.background.runJobs();
  expect(await wallet.points()).toBe(DRAW);
});

it('pays once when a send that was given up is mined after all', async () => {
  const { user, wallet } = await newcomer();
  await drawUntilGivenUp(user);
  await grantUnnoticed(user);
  expect((await askFaucet(user)).status).toBe(200);
  await demo.background.runJobs();
  expect([(await history(user)).status, await wallet.points()]).toEqual(['paid', DRAW]);
});

it('gives up at once on a wallet that refuses gas', async () => {
  const { user } = await newcomer();
  const alwaysReverts = '0x60006000fd';
  await chainControls(demo.chainUrl).setCode({ address: user.address, bytecode: alwaysReverts });
  await askFaucet(user);
  await demo.background.runJobs();
  expect(await history(user)).toEqual({ unlock_time: null, status: 'failed' });
});

it('hands each job to one runner', async () => {
  const { db } = demo.services;
  const now = demo.wallClock.now();
  for (const n of [1, 2, 3]) await enqueue(db, 'counted', { n }, now);
  const claims = await Promise.all([1, 2, 3, 4, 5, 6].map(() => claimJob(db, ['counted'], now)));
  const claimed = claims.flatMap((job) => (job ? JSON.stringify(job.payload) : []));
  expect(claimed.sort()).toEqual(['{"n":1}', '{"n":2}', '{"n":3}']);
});

it("sends BP alone once the day's gas is spent", async () => {
  await demo.services.db.update(contests).set({ faucetDailyGas: 2n * GAS });
  demo.wallClock.advance(DAY);
  const people = await Promise.all([1, 2, 3].map(newcomer));
  await Promise.all(people.map(({ user }) => askFaucet(user)));
  await demo.background.runJobs();
  expect((await Promise.all(people.map(({ wallet }) => wallet.gas()))).sort()).toEqual([
    0n,
    GAS,
    GAS,
  ]);
  expect(await Promise.all(people.map(({ wallet }) => wallet.points()))).toEqual([
    DRAW,
    DRAW,
    DRAW,
  ]);

  demo.wallClock.advance(DAY);
  const next = await newcomer();
  await askFaucet(next.user);
  await demo.background.runJobs();
  expect(await next.wallet.gas()).toBe(GAS);
});
