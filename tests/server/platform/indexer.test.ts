import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { keccak256, type RpcLog } from 'viem';
import { expect, it } from 'vitest';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import type { BuilderPage, ScoutScore } from '#domain/api/types.ts';
import { aprPercent, BP, POOL_KIND } from '#domain/points/staking.ts';
import { createIndexer } from '#server/platform/chain/indexer.ts';
import { RECENT_BLOCKS } from '#server/platform/chain/read-logs.ts';
import { checkpoints } from '#server/platform/chain/tables.ts';
import { stakingMirror } from '#server/points/staking/mirror.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { client } from '../support/client.ts';
import { confirm } from '../support/confirm.ts';
import type { Intercept } from '../support/intercept.ts';
import { intercepted } from '../support/intercept.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signIn, signInAsSample } from '../support/users.ts';
import { askFaucet, chainControls, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const anvil = () => chainControls(demo.chainUrl);
const addressOf = async (username: string) => (await client(demo.url).profile(username)).address;
const readLedger = () =>
  demo.services.db.select().from(ledger).orderBy(ledger.block, ledger.logIndex);

async function fundedScout() {
  const user = await signIn(demo.url);
  await askFaucet(user);
  await demo.background.runJobs();
  return { user, wallet: await walletOf(user) };
}

async function expectDatabaseToMatchChain() {
  const user = await signIn(demo.url);
  const { getter } = await walletOf(user);
  const page: BuilderPage = await user.read(`${await user.directoryPath()}?page_size=100`);
  const pools = page.data.flatMap((row) => row.user_card.user_staking ?? []);
  const emission = await getter.read.getEmission();
  const totals = await getter.read.getTotalStakedAmount([pools.map(({ address }) => address)]);
  expect(pools.map((pool) => BigInt(pool.total_staked))).toEqual(totals);
  expect(pools.map((pool) => pool.est_apy)).toEqual(
    pools.map((pool) => aprPercent(emission, pool.weight)),
  );
}

const indexerBehind = (intercept: Intercept) =>
  createIndexer(intercepted(demo.services, intercept), [stakingMirror(demo.wallClock)]);

it('takes an unstake off the scouts’ board, and puts it back after a reorg', async () => {
  const user = await signInAsSample(demo.url, 'scout');
  const wallet = await walletOf(user);
  async function thisWeek() {
    await demo.background.catchUp();
    await demo.background.scoreScouts();
    return (await user.read('/api/leaderboards/scouts?period=week')).mine[0].score;
  }
  const before = await thisWeek();
  const { weeks } = await user.read(`/api/leaderboards/scouts/${user.id}`);
  const pools: ScoutScore['weeks'][number]['pools'] = weeks.at(-1).pools;
  const [pick] = pools
    .filter(({ kind }) => kind === POOL_KIND.builder)
    .sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  const id = await anvil().snapshot();
  await wallet.unstake(pick.address, BigInt(pick.held));
  expect(await thisWeek()).not.toBe(before);
  await anvil().revert({ id });
  await anvil().mine({ blocks: 2 });
  expect(await thisWeek()).toBe(before);
});

it('counts an event once, however many indexers run', async () => {
  const { user, wallet } = await fundedScout();
  await wallet.stake(await addressOf('bo'), BP);
  const second = createIndexer(demo.services, [stakingMirror(demo.wallClock)]);
  await Promise.all([demo.background.catchUp(), second(), demo.background.catchUp()]);
  expect((await user.read('/api/staking/history')).total).toBe(2);
  await expectDatabaseToMatchChain();
});

it.each([
  ['shorter', 0],
  ['as long', 1],
  ['longer', 5],
])('follows a reorg onto a chain that is %s', async (_name, emptyBlocks) => {
  const { user, wallet } = await fundedScout();
  const [lost, kept] = [await addressOf('bo'), await addressOf('quill')];
  const id = await anvil().snapshot();
  await wallet.stake(lost, 300n * BP);
  await wallet.unstake(lost, 100n * BP);
  await demo.background.catchUp();
  expect((await user.read('/api/staking/devs')).data).toMatchObject([{ address: lost }]);

  await anvil().revert({ id });
  await wallet.stake(kept, 7n * BP);
  if (emptyBlocks) await anvil().mine({ blocks: emptyBlocks });
  await demo.background.catchUp();
  expect((await user.read('/api/staking/devs')).data).toMatchObject([{ address: kept }]);
  expect((await user.read('/api/staking/history')).data).toMatchObject([
    { type: 'stake' },
    { type: 'grant' },
  ]);
  await expectDatabaseToMatchChain();
});

it('tells a builder of a backer once, and takes that back with its block', async () => {
  const builder = await signInAsSample(demo.url, 'builder');
  const { user, wallet } = await fundedScout();
  const told = async () =>
    (await builder.read('/api/notifications')).data.filter(({ actor }) => actor?.id === user.id);
  const id = await anvil().snapshot();
  await wallet.stake(builder.address, BP);
  await demo.background.catchUp();
  const [first] = await told();
  expect(first).toMatchObject({ kind: 'backed', is_read: false });
  await builder.post('/api/notifications/read', { up_to: first.id });

  await anvil().revert({ id });
  await anvil().mine({ blocks: 2 });
  await demo.background.catchUp();
  expect(await told()).toEqual([]);
  for (const _ of [1, 2]) await wallet.stake(builder.address, BP);
  await demo.background.catchUp();
  expect(await told()).toMatchObject([{ id: first.id, is_read: true }]);
});

it('mirrors a new weight and an attestation, and takes both back with their blocks', async () => {
  const { chain } = demo.services;
  const { operator, deployment } = chain;
  const user = await signIn(demo.url);
  const state = async () => [
    (await user.profile('teolq')).user_staking.weight,
    (await user.read('/api/onboarding/status')).has_passed_contract_eligibility,
  ];
  const before = await state();
  const id = await anvil().snapshot();

  const staking = { address: deployment.staking, abi: stakingAbi, gas: 500_000n };
  const weights = [0, [await addressOf('teolq')], [3]] as const;
  await confirm(
    chain,
    await operator.writeContract({ ...staking, functionName: 'setWeights', args: weights }),
  );
  const claim = {
    to: user.address,
    kind: 1,
    subject: keccak256(user.address),
    deadline: 2n ** 40n,
  };
  const signature = await operator.signTypedData({
    domain: {
      name: 'Buildstake Attestation',
      version: '1',
      chainId: 31337,
      verifyingContract: deployment.attestation,
    },
    types: {
      Claim: [
        { name: 'to', type: 'address' },
        { name: 'kind', type: 'uint8' },
        { name: 'subject', type: 'bytes32' },
        { name: 'deadline', type: 'uint256' },
      ],
    },
    primaryType: 'Claim',
    message: claim,
  });
  const args = [claim.to, claim.kind, claim.subject, claim.deadline, signature] as const;
  const attestation = { address: deployment.attestation, abi: attestationAbi };
  await confirm(
    chain,
    await operator.writeContract({ ...attestation, functionName: 'claim', args }),
  );
  await demo.background.catchUp();
  expect(await state()).toEqual([3, true]);
  await expectDatabaseToMatchChain();

  await anvil().revert({ id });
  await demo.background.catchUp();
  expect(await state()).toEqual(before);
  await expectDatabaseToMatchChain();
});

it('drops logs whose block is replaced while it reads them', async () => {
  const { user, wallet } = await fundedScout();
  let id: `0x${string}` | undefined = await anvil().snapshot();
  await wallet.stake(await addressOf('bo'), BP);
  const catchUp = indexerBehind(async (method, _params, ask) => {
    const answer = await ask();
    if (method === 'eth_getBlockReceipts' && id) {
      await anvil().revert({ id });
      await anvil().mine({ blocks: 1 });
      id = undefined;
    }
    return answer;
  });
  await catchUp();
  await catchUp();
  expect(id).toBeUndefined();
  expect((await user.read('/api/staking/devs')).total).toBe(0);
});

it('reads everything again from a node that caps log ranges and omits block times', async () => {
  await anvil().mine({ blocks: RECENT_BLOCKS });
  await demo.background.catchUp();
  const before = await readLedger();
  await demo.services.db.update(checkpoints).set({ hash: 'on no chain' });
  let refusals = 0;
  await indexerBehind(async (method, params, ask) => {
    if (method !== 'eth_getLogs') return ask();
    const [{ fromBlock, toBlock }] = params as unknown as [{ fromBlock: string; toBlock: string }];
    if (Number(toBlock) - Number(fromBlock) >= 12) {
      refusals++;
      throw new Error('exceeds the maximum block range: 12');
    }
    return ((await ask()) as RpcLog[]).map((log) => ({ ...log, blockTimestamp: undefined }));
  })();
  expect(refusals).toBeGreaterThan(0);
  expect(await readLedger()).toEqual(before);
  await expectDatabaseToMatchChain();
});

it('keeps what it has while the node is down', async () => {
  const before = await readLedger();
  await anvil().mine({ blocks: 2 });
  const catchUp = indexerBehind((method, params, ask) => {
    if (method === 'eth_getBlockByNumber' && params[0] === 'latest') return ask();
    throw new Error('connection refused');
  });
  await expect(catchUp()).rejects.toThrow('connection refused');
  expect(await readLedger()).toEqual(before);
});

it('recovers when a restart finds the chain behind the database, and pays what was lost', async () => {
  const [state, old] = [
    join(demo.data.dataFolder, 'chain.json'),
    join(demo.data.dataFolder, 'old.json'),
  ];
  await demo.restart(() => copyFile(state, old));
  const { user, wallet } = await fundedScout();
  await wallet.stake(await addressOf('bo'), 400n * BP);
  await demo.background.catchUp();

  await demo.restart(() => copyFile(old, state));
  await demo.background.runJobs();
  const back = await signIn(demo.url, user.account);
  expect((await back.read('/api/staking/history')).data).toMatchObject([{ type: 'grant' }]);
  expect((await back.read('/api/faucet/history')).status).toBe('paid');
  expect(await (await walletOf(back)).points()).toBe(1000n * BP);
  await expectDatabaseToMatchChain();
});
