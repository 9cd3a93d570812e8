import { isNotNull } from 'drizzle-orm';
import { parseEther, parseGwei } from 'viem';
import { expect, it } from 'vitest';
import { pointsAbi } from '#domain/abi/points.ts';
import { BP } from '#domain/points/staking.ts';
import { DAY, MINUTE, SECOND } from '#domain/time.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { claimJobs, enqueue } from '#server/platform/jobs/queue.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { gasTermsAt } from '#server/points/faucet/gas-money.ts';
import { readDraws } from '#server/points/faucet/history.ts';
import { confirm } from '../support/confirm.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signIn, type User } from '../support/users.ts';
import { askFaucet, chainControls, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const DRAW = 1000n * BP;
const GAS = parseEther('0.1');
const history = (user: User) => user.read('/api/faucet/history');

async function newcomer() {
  const user = await signIn(demo.url);
  return { user, wallet: await walletOf(user) };
}

const setGas = ({ address }: User, value: bigint) =>
  chainControls(demo.chainUrl).setBalance({ address, value });

function setOperatorGas(value: bigint) {
  const { address } = demo.services.chain.operator.account;
  return chainControls(demo.chainUrl).setBalance({ address, value });
}

/** Puts the user's grant on the chain behind the server's back, as a crash after sending would. */
async function grantUnnoticed(user: User) {
  const { db, chain } = demo.services;
  const id = (await readDraws(db, user)).last?.payout.id ?? '0x';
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

it('says once that it is ready again, until the next draw', async () => {
  const { user } = await newcomer();
  async function toldAfter(ms: number) {
    demo.wallClock.advance(ms);
    await demo.background.runJobs();
    await demo.background.remind();
    return (await user.read('/api/notifications')).data.map(({ kind }) => kind);
  }
  await askFaucet(user);
  expect(await toldAfter(DAY - 1)).toEqual([]);
  for (const wait of [1, MINUTE]) expect(await toldAfter(wait)).toEqual(['faucet']);
  await askFaucet(user);
  expect(await toldAfter(0)).toEqual([]);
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
  await claimJobs(demo.services.db, 'payout', 1, demo.wallClock.now());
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
  const claims = await Promise.all([1, 2, 3, 4, 5, 6].map(() => claimJobs(db, 'counted', 2, now)));
  const claimed = claims.flat().map((job) => JSON.stringify(job.payload));
  expect(claimed.sort()).toEqual(['{"n":1}', '{"n":2}', '{"n":3}']);
});

it('shows those who wait their place', async () => {
  const people = [await signIn(demo.url), await signIn(demo.url), await signIn(demo.url)];
  await demo.background.runJobs();
  for (const user of people) {
    await askFaucet(user);
    demo.wallClock.advance(1);
  }
  expect((await Promise.all(people.map(history))).map(({ place }) => place)).toEqual([1, 2, 3]);
  await demo.background.runJobs();
});

it('fills a wallet up only if it is less than half full', async () => {
  const [low, half] = [await newcomer(), await newcomer()];
  await setGas(low.user, GAS / 4n);
  await setGas(half.user, GAS / 2n);
  await Promise.all([low, half].map(({ user }) => askFaucet(user)));
  await demo.background.runJobs();
  expect([await low.wallet.gas(), await half.wallet.gas()]).toEqual([GAS, GAS / 2n]);
  expect(await half.wallet.points()).toBe(DRAW);
});

it('sends gas alone, once, to someone who has drawn and cannot pay for a stake', async () => {
  const { user, wallet } = await newcomer();
  const { unlock_time } = (await askFaucet(user)).body;
  await demo.background.runJobs();
  await setGas(user, 1n);
  demo.wallClock.advance(MINUTE);
  expect(await history(user)).toEqual({ unlock_time: null, status: 'paid', is_gas_only: true });

  const replies = await Promise.all([1, 2, 3].map(() => askFaucet(user)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 429, 429]);
  await demo.background.runJobs();
  expect([await wallet.points(), await wallet.gas()]).toEqual([DRAW, GAS]);
  expect(await history(user)).toEqual({ unlock_time, status: 'paid' });
  expect((await user.read('/api/staking/history')).total).toBe(1);
});

it("locks nobody once the day's gas is spent, and still serves those who have their own", async () => {
  await demo.services.db.update(contests).set({ faucetDailyGas: 2n * GAS });
  demo.wallClock.advance(DAY);
  const [first, second, late] = [await newcomer(), await newcomer(), await newcomer()];
  await Promise.all([first, second].map(({ user }) => askFaucet(user)));
  const refused = await askFaucet(late.user);
  expect([refused.status, refused.body.detail[0]]).toEqual([429, expect.stringContaining('gas')]);
  expect(await history(late.user)).toEqual({ unlock_time: null, status: 'none' });

  await setGas(late.user, GAS / 4n);
  await askFaucet(late.user);
  await demo.background.runJobs();
  expect([await late.wallet.points(), await late.wallet.gas()]).toEqual([DRAW, GAS / 4n]);

  demo.wallClock.advance(DAY);
  const next = await newcomer();
  await askFaucet(next.user);
  await demo.background.runJobs();
  expect(await next.wallet.gas()).toBe(GAS);
});

it('sizes gas by the price, for twice the turnout', () => {
  const terms = { faucetGas: null, faucetDailyGas: null, expectedPeople: 250 };
  expect(gasTermsAt(terms, parseGwei('0.1'))).toEqual({
    level: parseEther('0.0002'),
    daily: parseEther('0.1'),
  });
  expect(gasTermsAt(terms, parseGwei('5')).level).toBe(parseEther('0.01'));
});
