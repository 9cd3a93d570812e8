import { eq, ne } from 'drizzle-orm';
import { type Hex, keccak256, parseEther, parseGwei, parseTransaction } from 'viem';
import { expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { orderReward } from '#server/points/payouts/order.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { claimNft, NFT } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { behindPublicNode, mirrorAndChain } from '../support/public-node.ts';
import { newAccount, signIn } from '../support/users.ts';
import { askFaucet, chainControls } from '../support/wallet.ts';

const demo = useOwnDemo();
const anvil = () => chainControls(demo.chainUrl);
const operator = () => demo.services.chain.operator.account;
const sentCount = () => anvil().getTransactionCount(operator());
const unpaid = () => demo.services.db.$count(payouts, ne(payouts.status, 'paid'));

async function orderGrants(count: number) {
  for (let n = 0; n < count; n++) {
    const recipient = newAccount().address;
    const grant = { id: keccak256(recipient), recipient, amount: BP };
    await orderReward(demo.services.db, grant, demo.wallClock.now());
  }
}

async function expectAllPaid() {
  const { mirror, onChain } = await mirrorAndChain(demo);
  expect([await unpaid(), await demo.services.db.$count(jobs), mirror]).toEqual([0, 0, onChain]);
}

it('sends a queue of payouts many to a block, behind neither weights nor attestations', async () => {
  const { db } = demo.services;
  const { runJobs, node, callsOf } = await behindPublicNode(demo, {}, { pollInterval: 1000 });
  const before = await sentCount();
  await orderGrants(130);
  await claimNft(await signIn(demo.url), NFT.backer);
  const [{ id }] = await db.select().from(builders).limit(1);
  await db.update(builders).set({ buildIndex: 99 }).where(eq(builders.id, id));
  await orderPoolSync(db, demo.wallClock.now());

  await anvil().setAutomine(false);
  let isDone = false;
  const running = runJobs().finally(() => {
    isDone = true;
  });
  // A block comes only when the operator has sent all that it will, and is asking for one.
  let blocks = 0;
  const isWaiting = async () =>
    node.calls.slice(-2).every(({ method }) => method === 'eth_getTransactionCount') &&
    Number((await anvil().getTxpoolStatus()).pending) > 0;
  while (!isDone) {
    await expect.poll(async () => isDone || isWaiting(), { timeout: 30_000 }).toBe(true);
    if (!isDone) await anvil().mine({ blocks: 1 });
    blocks += Number(!isDone);
  }
  await running;
  await anvil().setAutomine(true);

  expect(blocks).toBeLessThanOrEqual(4);
  expect(await sentCount()).toBe(before + 132);
  const { points } = demo.services.chain.deployment;
  const last = parseTransaction(callsOf('eth_sendRawTransaction').at(-1)?.params[0] as Hex);
  expect(last.to).toBe(points.toLowerCase());
  await expectAllPaid();
});

it('sends again, at the same fee, what the node accepted and dropped', async () => {
  const { runJobs, callsOf } = await behindPublicNode(demo, { drops: 2 });
  const before = await sentCount();
  await orderGrants(5);
  await runJobs();
  expect(await sentCount()).toBe(before + 5);
  expect(new Set(callsOf('eth_sendRawTransaction').map(({ params }) => params[0])).size).toBe(5);
  await expectAllPaid();
});

it('finds a minimum price above the node’s own advice once, and tells the page', async () => {
  const minGasPrice = parseGwei('7');
  const { runJobs, callsOf, rpc } = await behindPublicNode(demo, { minGasPrice });
  await orderGrants(10);
  await runJobs();
  expect(callsOf('eth_sendRawTransaction').length).toBeLessThan(20);
  expect(BigInt((await rpc('eth_gasPrice')).result)).toBeGreaterThanOrEqual(minGasPrice);
  await expectAllPaid();
});

it('sizes a draw on any replica by the minimum that the operator found', async () => {
  const minGasPrice = parseGwei('7');
  await demo.services.db.update(contests).set({ faucetGas: null, faucetDailyGas: null });
  await orderGrants(1);
  await (await behindPublicNode(demo, { minGasPrice })).runJobs();
  const other = await behindPublicNode(demo, { minGasPrice });
  const user = await signIn(demo.url);
  await askFaucet(other.as(user));
  await other.runJobs();
  expect(await anvil().getBalance(user)).toBeGreaterThanOrEqual(2_000_000n * minGasPrice);
});

it('does not pay whatever price a node names, and says why it stopped', async () => {
  const { runJobs, node } = await behindPublicNode(demo, { minGasPrice: parseGwei('1000') });
  await orderGrants(1);
  await runJobs();
  const [job] = await demo.services.db.select().from(jobs);
  expect(job.lastError).toContain('gas price below minimum');
  node.conditions = {};
  demo.wallClock.advance(MINUTE);
  await runJobs();
  await expectAllPaid();
});

it('pays as many as its gas allows, and the rest once it has more', async () => {
  const { runJobs } = await behindPublicNode(demo, {});
  const { address } = operator();
  await anvil().setBalance({ address, value: 1_200_000n * (await anvil().getGasPrice()) });
  await orderGrants(20);
  await runJobs();
  expect(await unpaid()).toSatisfy((left: number) => left > 0 && left < 20);
  await anvil().setBalance({ address, value: parseEther('1000') });
  demo.wallClock.advance(MINUTE);
  await runJobs();
  await expectAllPaid();
});
