import { decodeFunctionResult, encodeFunctionData, zeroHash } from 'viem';
import { expect, it, onTestFinished, vi } from 'vitest';
import { getterAbi as abi } from '#domain/abi/getter.ts';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { notify } from '#server/platform/db/database.ts';
import { createRound } from '#server/web/live/round.ts';
import { openLive } from '../support/live.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { behindPublicNode } from '../support/public-node.ts';
import { newAccount, signIn, signInAsSample, type User } from '../support/users.ts';
import { askFaucet, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
/** So long that no answer goes stale in the middle of a test. */
const SLOW = { pollInterval: MINUTE };

function view(functionName, ...args) {
  const to = demo.services.chain.deployment.builderGetter;
  return [
    'eth_call',
    { to, data: encodeFunctionData({ abi, functionName, args }) },
    'latest',
  ] as const;
}

const statsIn = ({ result: data }) =>
  decodeFunctionResult({ abi, functionName: 'getUserStakeStats', data });

async function fundedScout() {
  const user = await signIn(demo.url);
  await askFaucet(user);
  await demo.background.runJobs();
  return { user, wallet: await walletOf(user), bo: (await user.profile('bo')).address };
}

it('asks the node twice for 200 people with the same question, together or in turn', async () => {
  const { rpc, node } = await behindPublicNode(demo, {}, SLOW);
  const replies = await Promise.all(Array.from({ length: 100 }, () => rpc(...view('getEmission'))));
  for (let n = 0; n < 100; n++) replies.push(await rpc(...view('getEmission')));
  expect(new Set(replies.map(({ result }) => result)).size).toBe(1);
  expect(replies[0].result).toMatch(/^0x.{448}$/);
  expect(node.calls.map(({ method }) => method)).toEqual(['eth_blockNumber', 'eth_call']);
});

it('reads 100 people’s own figures in a few requests, each getting their own', async () => {
  const { user } = await fundedScout();
  const { as, callsOf } = await behindPublicNode(demo, {});
  const wallets = Array.from({ length: 100 }, (_, n) => (n === 70 ? user : newAccount()).address);
  const calls = wallets.map((wallet) => {
    const [method, ...params] = view('getUserStakeStats', wallet);
    return { method, params };
  });
  const { body } = await as(user).post('/api/json-rpc/31337', calls);
  expect(body.map((reply) => statsIn(reply).available)).toEqual(
    wallets.map((wallet) => (wallet === user.address ? 1000n * BP : 0n)),
  );
  expect(callsOf('eth_call')).toHaveLength(2);
});

it('never answers from before a receipt that it has served, whoever lags', async () => {
  const { user, wallet, bo } = await fundedScout();
  const { rpc, node } = await behindPublicNode(demo, {}, { pollInterval: 2000 });
  const own = view('getUserStakeStats', user.address);
  expect(statsIn(await rpc(...own)).staked).toBe(0n);
  const { transactionHash } = await wallet.stake(bo, BP);
  await rpc('eth_getTransactionReceipt', transactionHash);

  for (const [call, isRight] of [
    [own, (reply) => statsIn(reply).staked === BP],
    [['eth_getTransactionCount', user.address, 'pending'], ({ result }) => result === '0x1'],
  ] as const) {
    const lags = [1, 1, 1];
    node.conditions.lagOf = () => lags.shift() ?? 0;
    expect(await rpc(...call)).toSatisfy(isRight);
    expect(lags).toEqual([]);
  }
});

it('refuses reads near the quota, and transactions only at the very end', async () => {
  const { rpc, node } = await behindPublicNode(demo, {}, { ...SLOW, quota: 20 });
  const follow = () => rpc('eth_getTransactionReceipt', zeroHash);
  while (node.calls.length < 16) await follow();
  expect((await rpc('eth_getBlockByNumber', '0x1', false)).error.code).toBe(-32005);
  for (const _ of [17, 18, 19]) expect((await follow()).result).toBeNull();
  expect((await follow()).error.code).toBe(-32005);
  expect(node.calls).toHaveLength(19);
});

it('tells a page of its own wallet and of the market, and not of strangers’ draws', async () => {
  const { wallet, user: scout } = await fundedScout();
  const [builder, bystander] = [await signInAsSample(demo.url, 'builder'), await signIn(demo.url)];
  async function heardBy(users: User[], happening: () => Promise<unknown>) {
    const streams = await Promise.all(users.map(({ token }) => openLive(demo.url, token)));
    await happening();
    await notify(demo.services.db, 'contest');
    const heard = await Promise.all(streams.map((stream) => stream.eventsBefore('contest')));
    await Promise.all(streams.map((stream) => stream.close()));
    return heard.map((events) => events.sort());
  }

  const drawer = await signIn(demo.url);
  const draw = () => askFaucet(drawer).then(demo.background.runJobs);
  expect(await heardBy([drawer, bystander], draw)).toEqual([['wallet'], []]);
  const stakeOn = (target) => () => wallet.stake(target, BP).then(demo.background.catchUp);
  expect(await heardBy([scout, builder, bystander], stakeOn(builder.address))).toEqual([
    ['market', 'wallet'],
    ['inbox', 'market', 'wallet'],
    ['market'],
  ]);
});

it.each([
  [0.1, 50],
  [0.6, 15],
  [1, 5],
])('at a load of %f, tells a crowd %i pages a second, each once', (load, count) => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const putInLine = createRound(() => load);
  const pages = Array.from({ length: 200 }, () => vi.fn());
  for (const page of [...pages, ...pages]) putInLine(page);
  const told = () => pages.flatMap((page) => page.mock.calls).length;
  vi.advanceTimersByTime(999);
  expect(told()).toBe(count);
  vi.advanceTimersByTime(MINUTE);
  expect(told()).toBe(200);
});
