// `NODE_SEEDS=50 npx vitest run public-node-mixed` runs more.
import { eq, isNull, ne } from 'drizzle-orm';
import { parseGwei } from 'viem';
import { expect, it } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { corrections, historyGaps } from '#server/platform/chain/tables.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { chanceFrom } from '#tests/simulation/world/chance.ts';
import { claimNft, NFT } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { behindPublicNode, mirrorAndChain } from '../support/public-node.ts';
import { signIn } from '../support/users.ts';
import { askFaucet, chainControls, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const SEEDS = Array.from({ length: Number(process.env.NODE_SEEDS ?? 2) }, (_, n) => n + 1);
const MOVES = 40;
const KEPT_BLOCKS = 40;

it.each(SEEDS)('mirrors the contracts through a mix of faults, by seed %i', async (seed) => {
  const { db } = demo.services;
  const anvil = chainControls(demo.chainUrl);
  const [chance, lags] = [chanceFrom(seed), chanceFrom(-seed)];
  await Promise.all([db.delete(corrections), db.delete(historyGaps)]);
  const scouts = [await signIn(demo.url), await signIn(demo.url)];
  await Promise.all(scouts.map(askFaucet));
  await demo.background.runJobs();
  await anvil.mine({ blocks: 5 });
  const wallets = await Promise.all(scouts.map(walletOf));
  const targets = await Promise.all(['bo', 'quill', 'teolq'].map(scouts[0].profile));
  const drawers = [];

  const conditions = {
    lagOf: () => lags.pick([0, 0, 5]),
    // A gap excuses corrections, so half of the seeds have none.
    keptBlocks: seed % 2 ? KEPT_BLOCKS : undefined,
    logRange: chance.pick([0, 10]),
    lacksBlockReceipts: chance.pick([true, false]),
    minGasPrice: parseGwei('3'),
  };
  const { node, catchUp, runJobs, as } = await behindPublicNode(demo, conditions, {
    pollInterval: 40,
  });
  const work = async () => {
    demo.wallClock.advance(MINUTE);
    await catchUp().catch(() => {});
    await runJobs();
  };
  const move = (type: 'stake' | 'unstake') => async () => {
    const [wallet, { address }] = [chance.pick(wallets), chance.pick(targets)];
    // It reverts if there is less to unstake, which must leave no trace either.
    await wallet[type](address, BigInt(chance.pick([1, 2, 7])) * BP).catch(() => {});
  };
  const moves = [
    ...[move('stake'), move('stake'), move('stake'), move('unstake'), move('unstake')],
    ...[work, work, work],
    async () => drawers.push(await signIn(demo.url)) && askFaucet(as(drawers.at(-1))),
    async () => claimNft(await signIn(demo.url), NFT.backer),
    async () => {
      const { user_id } = chance.pick(targets);
      const buildIndex = chance.pick([5, 40, 80]);
      await db.update(builders).set({ buildIndex }).where(eq(builders.userId, user_id));
      await orderPoolSync(db, demo.wallClock.now());
    },
    () => node.reorg(chance.pick([1, 2, 4]), chance.pick(['kept', 'lost'])),
    () => Object.assign(node.conditions, { drops: 1 }),
    () => anvil.mine({ blocks: chance.pick([1, 3, KEPT_BLOCKS + 10]) }),
    async () => {
      node.conditions.quota = { calls: chance.pick([0, 10]), window: MINUTE };
      node.calls.length = 0;
      await work();
      node.conditions.quota = undefined;
    },
  ];
  for (let n = 0; n < MOVES; n++) await chance.pick(moves)();

  const left = async () => {
    await anvil.mine({ blocks: 6 });
    await work();
    return [
      await db.select().from(jobs),
      await db.$count(payouts, ne(payouts.status, 'paid')),
      await db.$count(historyGaps, isNull(historyGaps.mendedInBlock)),
    ];
  };
  await left();
  await expect.poll(left, { timeout: 30_000, interval: 1 }).toEqual([[], 0, 0]);
  await left();
  const { mirror, onChain } = await mirrorAndChain(demo);
  expect(mirror).toEqual(onChain);
  for (const drawer of drawers) expect(await (await walletOf(drawer)).points()).toBe(1000n * BP);
  if ((await db.$count(historyGaps)) === 0) expect(await db.select().from(corrections)).toEqual([]);
});
