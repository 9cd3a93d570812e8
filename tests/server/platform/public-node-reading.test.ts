import { eq, sql } from 'drizzle-orm';
import { zeroAddress, zeroHash } from 'viem';
import { beforeEach, describe, expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { HOUR } from '#domain/time.ts';
import { RELAY_JOB, relayJob } from '#server/building/attestations/relay.ts';
import { readIndexedBlock } from '#server/platform/chain/checkpoints.ts';
import { createIndexer } from '#server/platform/chain/indexer.ts';
import { RECENT_BLOCKS } from '#server/platform/chain/read-logs.ts';
import { corrections, historyGaps } from '#server/platform/chain/tables.ts';
import { runDueJobs } from '#server/platform/jobs/runner.ts';
import { payoutJob } from '#server/points/payouts/job.ts';
import { stakingMirror } from '#server/points/staking/mirror.ts';
import { pools, positions } from '#server/points/staking/tables.ts';
import { readCallers } from '#server/scoring/contract-activity/callers.ts';
import { contractScans } from '#server/scoring/contract-activity/tables.ts';
import { linkGithub } from '../support/github.ts';
import { intercepted } from '../support/intercept.ts';
import { claimNft, journeyOn, NFT } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { newProject, ok } from '../support/projects.ts';
import { behindPublicNode, mirrorAndChain } from '../support/public-node.ts';
import { signIn, signInAsSample, type User } from '../support/users.ts';
import { askFaucet, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const { anvil, advance, funded, deploy, verify, visit } = journeyOn(demo);
const mine = (blocks: number) => anvil().mine({ blocks });
const typesOf = async (user: User) =>
  (await user.read('/api/staking/history')).data.map(({ type }) => type);
const health = async () => (await signInAsSample(demo.url, 'organiser')).read('/api/admin/health');

async function expectMirrored() {
  const { mirror, onChain } = await mirrorAndChain(demo);
  expect(mirror).toEqual(onChain);
}

async function fundedScout() {
  const user = await signIn(demo.url);
  await askFaucet(user);
  await demo.background.runJobs();
  return { user, wallet: await walletOf(user), bo: (await user.profile('bo')).address };
}

/** The operator sends what was ordered, and no indexer sees it. */
function sendUnseen() {
  const blind = async () => {};
  const { services } = demo;
  const handlers = { payout: payoutJob(services, blind), [RELAY_JOB]: relayJob(services, blind) };
  return runDueJobs(services, handlers);
}

beforeEach(async () => {
  await demo.services.db.delete(corrections);
  await demo.services.db.delete(historyGaps);
});

describe('every event is mirrored once, with nothing to correct', () => {
  const LOGS_LAG = (method: string) => (/Logs|Receipt/.test(method) ? 5 : 0);
  it.each([
    ['logs and receipts come from five blocks behind', { lagOf: LOGS_LAG }, 0],
    ['logs are refused', { logRange: 0 }, 0],
    ['logs and whole blocks of receipts are refused', { logRange: 0, lacksBlockReceipts: true }, 0],
    ['logs are refused, after a long stop', { logRange: 0 }, RECENT_BLOCKS + 20],
    ['logs are capped, after a long stop', { logRange: 10 }, RECENT_BLOCKS + 20],
    [
      'logs come from far behind, after a long stop',
      { lagOf: (method: string) => (method === 'eth_getLogs' ? 1000 : 0) },
      RECENT_BLOCKS + 20,
    ],
  ])('when %s', async (_name, conditions, blocks) => {
    const { user, wallet, bo } = await fundedScout();
    const { catchUp } = await behindPublicNode(demo, conditions);
    await wallet.stake(bo, 5n * BP);
    await mine(blocks);
    await wallet.unstake(bo, 2n * BP);
    await catchUp().catch(() => {});
    await mine(5);
    await catchUp();
    expect(await typesOf(user)).toEqual(['unstake', 'stake', 'grant']);
    expect(await demo.services.db.$count(corrections)).toBe(0);
    await expectMirrored();
  });

  it('when the node leaves logs out of an old range and says nothing', async () => {
    const { user, wallet, bo } = await fundedScout();
    const { transactionHash } = await wallet.stake(bo, 5n * BP);
    await mine(RECENT_BLOCKS + 20);
    let asked = 0;
    const lying = intercepted(demo.services, (method, _params, ask) =>
      method === 'eth_getLogs' && ++asked ? [] : ask(),
    );
    await createIndexer(lying, [stakingMirror(demo.wallClock)])();
    expect(asked).toBeGreaterThan(0);
    expect((await user.read('/api/staking/history')).data[0].tx_hash).toBe(transactionHash);
    expect(await demo.services.db.$count(corrections)).toBe(0);
  });
});

it('reads a quiet block with one request', async () => {
  const { catchUp, node } = await behindPublicNode(demo, { logRange: 0 });
  await catchUp();
  await mine(8);
  node.calls.length = 0;
  await catchUp();
  expect(node.calls.map(({ method }) => method)).toEqual(Array(8).fill('eth_getBlockByNumber'));
});

it('takes nothing back for a machine that lags', async () => {
  const { user, wallet, bo } = await fundedScout();
  await wallet.stake(bo, BP);
  const { catchUp, node } = await behindPublicNode(demo, {});
  await catchUp();
  const block = await readIndexedBlock(demo.services.db);
  const lags = [3, 3, 2];
  node.conditions.lagOf = () => lags.shift() ?? 0;
  await catchUp();
  expect(lags).toEqual([]);
  expect([await readIndexedBlock(demo.services.db), await typesOf(user)]).toEqual([
    block,
    ['stake', 'grant'],
  ]);
});

it('takes no block for gone whose receipts are only late', async () => {
  const { user, wallet, bo } = await fundedScout();
  const { catchUp, node } = await behindPublicNode(demo, {});
  await catchUp();
  const { transactionHash } = await wallet.stake(bo, BP);
  await mine(8);
  // Its empty blocks have no receipts to miss, so they look served.
  node.conditions = {
    logRange: 0,
    lacksBlockReceipts: true,
    lagOf: (method) => (method.includes('Receipt') ? 20 : 0),
  };
  for (const _miss of [1, 2, 3, 4]) await expect(catchUp()).rejects.toThrow('No node serves');
  await mine(20);
  await catchUp();
  expect(await demo.services.db.$count(historyGaps)).toBe(0);
  expect((await user.read('/api/staking/history')).data[0].tx_hash).toBe(transactionHash);
});

it('recovers from a gap that no node can serve, and says which history is missing', async () => {
  const { user, wallet, bo } = await fundedScout();
  const newcomer = await signIn(demo.url);
  await linkGithub(newcomer);
  const from_block = (await readIndexedBlock(demo.services.db)) + 1;
  await ok(askFaucet(newcomer));
  await ok(claimNft(newcomer, NFT.builder));
  await sendUnseen();
  await wallet.stake(bo, 500n * BP);
  await advance(3 * HOUR);
  await wallet.claim();
  const { operator, deployment } = demo.services.chain;
  const { abi } = wallet.staking;
  const weights = { address: deployment.staking, abi, functionName: 'setWeights', gas: 500_000n };
  await wallet.mined(operator.writeContract({ ...weights, args: [0, [bo], [7]] }));
  await mine(40);
  const { transactionHash } = await wallet.unstake(bo, 200n * BP);
  await mine(2);

  const { catchUp } = await behindPublicNode(demo, { keptBlocks: 20, logRange: 0 });
  await catchUp();
  await expectMirrored();
  expect((await user.read('/api/staking/history')).data).toMatchObject([
    { type: 'claim', tx_hash: zeroHash },
    { type: 'stake', tx_hash: zeroHash, amount: String(500n * BP) },
    { type: 'unstake', tx_hash: transactionHash },
    { type: 'grant' },
  ]);
  expect(await newcomer.read('/api/onboarding/status')).toMatchObject({
    has_faucet: true,
    has_builder_attestation: true,
  });
  const to_block = Number(await anvil().getBlockNumber()) - 21;
  expect(await health()).toMatchObject({
    blocks_behind: 0,
    missing_history: [{ from_block, to_block, is_recovered: true }],
    corrections: 5,
  });

  demo.wallClock.advance(HOUR);
  await demo.background.runJobs();
  expect(await (await walletOf(newcomer)).points()).toBe(1000n * BP);
});

it('records a gap too where a node answers for dropped blocks as if they held no logs', async () => {
  const { user, wallet, bo } = await fundedScout();
  const from_block = (await readIndexedBlock(demo.services.db)) + 1;
  await wallet.stake(bo, BP);
  await mine(RECENT_BLOCKS + 40);
  const isDropped = (block) => Number(block) < from_block + 20;
  const silent = intercepted(demo.services, (method, [first], ask) => {
    if (method === 'eth_getLogs') return [];
    return method.startsWith('eth_getBlock') && isDropped(first) ? null : ask();
  });
  await createIndexer(silent, [stakingMirror(demo.wallClock)])();
  expect((await health()).missing_history).toMatchObject([
    { from_block, to_block: from_block + 19, is_recovered: true },
  ]);
  expect(await typesOf(user)).toEqual(['stake', 'grant']);
});

it('compares every hour, and corrects and reports what differs', async () => {
  const { user, wallet, bo } = await fundedScout();
  const { db } = demo.services;
  await wallet.stake(bo, 5n * BP);
  const { catchUp } = await behindPublicNode(demo, {});
  await catchUp();
  const less = (column) => sql`${column} - ${String(BP)}`;
  await db
    .update(positions)
    .set({ amount: less(positions.amount) })
    .where(eq(positions.account, user.address));
  await db
    .update(pools)
    .set({ totalStaked: less(pools.totalStaked) })
    .where(eq(pools.address, bo));
  await catchUp();
  expect((await health()).corrections).toBe(0);

  demo.wallClock.advance(HOUR);
  await catchUp();
  expect((await health()).latest_corrections).toMatchObject([
    { note: `${user.address} has 1.00 BP more staked on ${bo}.` },
  ]);
  await expectMirrored();
  expect(await db.$count(positions, eq(positions.account, zeroAddress))).toBe(0);
});

describe('callers count', () => {
  async function calledBook(blocksBetween: number) {
    const user = await signIn(demo.url);
    const project = await newProject(user);
    const book = await deploy(user.account);
    const made = Number(await anvil().getBlockNumber());
    const [early, late] = [(await funded()).account, (await funded()).account];
    await visit(book, [early]);
    await mine(blocksBetween);
    await advance(HOUR);
    await visit(book, [late]);
    await verify(user, project, book);
    await demo.background.catchUp();
    async function read() {
      const { db } = demo.services;
      const calls = await readCallers(db, [project.id], { from: 0, to: Number.MAX_SAFE_INTEGER });
      const [scan] = await db.select().from(contractScans).where(eq(contractScans.contract, book));
      const [link] = (await user.read(`/api/projects/${project.project_name}`)).on_chain_links;
      const { timestamp } = await anvil().getBlock({ blockNumber: BigInt(scan.firstBlock) });
      expect(Date.parse(link.callers_since)).toBe(Number(timestamp) * 1000);
      return [scan.firstBlock, calls.map(({ sender }) => sender)];
    }
    return { made, early: early.address, late: late.address, read };
  }

  it('from the block that made the contract', async () => {
    await demo.background.scan();
    const { made, early, late, read } = await calledBook(3);
    await (await behindPublicNode(demo, { logRange: 0 })).scan();
    expect(await read()).toEqual([made, [early, late]]);
  });

  it('from where a pruned node’s history begins', async () => {
    const { late, read } = await calledBook(40);
    await (await behindPublicNode(demo, { keptBlocks: 20 })).scan();
    expect(await read()).toEqual([Number(await anvil().getBlockNumber()) - 20, [late]]);
  });

  it('on a pruned node whose history moves on meanwhile', async () => {
    const { late, read } = await calledBook(100);
    const { scan, node } = await behindPublicNode(demo, { keptBlocks: 90 });
    // It drops a block for every few calls.
    node.conditions.lagOf = () => {
      node.conditions.keptBlocks = Math.max(10, 90 - Math.floor(node.calls.length / 8));
      return 0;
    };
    await expect
      .poll(() => scan().then(read), { timeout: 30_000, interval: 1 })
      .toEqual([expect.any(Number), [late]]);
  });

  it('for several old contracts at the cost of one, where each block is a request', async () => {
    await demo.background.scan();
    // All within the 256 blocks whose state anvil keeps, so that their creation can be found.
    const books = [await calledBook(2), await calledBook(2), await calledBook(2)];
    await mine(RECENT_BLOCKS + 1);
    await demo.background.catchUp();
    const { scan, callsOf } = await behindPublicNode(demo, { logRange: 0 });
    await scan();
    for (const { made, early, late, read } of books)
      expect(await read()).toEqual([made, [early, late]]);
    const blocks = Number(await anvil().getBlockNumber()) - books[0].made;
    expect(callsOf('eth_getBlockByNumber').length).toBeLessThan(2 * blocks);
  });

  it('later, while the quota is nearly spent and the indexer goes on', async () => {
    await calledBook(3);
    const { scan, catchUp, rpc, node } = await behindPublicNode(demo, {}, { quota: 10 });
    for (let asked = 0; asked < 8; asked++) await rpc('eth_getTransactionByHash', zeroHash);
    await scan();
    expect(node.calls).toHaveLength(8);
    await mine(5);
    await catchUp();
    expect((await health()).blocks_behind).toBe(0);
  });
});
