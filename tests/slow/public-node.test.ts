// The main job, with default settings, through a public node that has every fault at once.
import { chromium, expect as see } from '@playwright/test';
import { parseGwei } from 'viem';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { getterAbi } from '#domain/abi/getter.ts';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { findHeadlessShell } from '#scripts/setup/chromium.js';
import { type PublicNode, startPublicNode } from '#server/demo/stand-ins/node/public-node.ts';
import { systemClock } from '#server/platform/clock.ts';
import { comeBack } from '#tests/server/support/github.ts';
import { claimNft, NFT } from '#tests/server/support/journey.ts';
import { ok } from '#tests/server/support/projects.ts';
import { newAccount, signIn, type User } from '#tests/server/support/users.ts';
import { askFaucet } from '#tests/server/support/wallet.ts';
import { chanceFrom } from '#tests/simulation/world/chance.ts';
import * as screen from '../../e2e/support/screen.ts';
import { cleanUpAfterOrganisers, newOrganiser, type Organiser } from './support/organiser.ts';
import { useOutside } from './support/outside.ts';

const { button, dashboard, dialog, figure, tab, toasts } = screen;
const outside = useOutside();
let node: PublicNode;
beforeAll(async () => {
  await outside.chain.controls.mine({ blocks: 200 });
  const chance = chanceFrom(1);
  node = await startPublicNode(outside.chain.anvilUrl, systemClock);
  node.conditions = {
    quota: { calls: 10_000 },
    logRange: 0,
    keptBlocks: 150,
    lagOf: () => chance.pick([0, 0, 5]),
    minGasPrice: parseGwei('3'),
  };
  await node.mineEvery(450);
  return node.stop;
});
cleanUpAfterOrganisers();

const PATIENTLY = { timeout: MINUTE, interval: 200 };
const organiserWallet = newAccount();
const through = () => ({ BUILDSTAKE_RPC_URLS: node.url });
let organiser: Organiser;
let builder: User;

async function readGetter(functionName, args) {
  const { getter_contract } = await builder.read('/api/contests/current');
  const question = { address: getter_contract.address, abi: getterAbi, functionName, args };
  return outside.chain.controls.readContract(question);
}

it('probes the node, says whom the gas will serve, and deploys', async () => {
  organiser = await newOrganiser(outside, await outside.newDatabase());
  await organiser.prepare('--organiser', organiserWallet.address);
  await organiser.edit(({ chain }) => Object.assign(chain, { poll_seconds: undefined }));
  await outside.chain.controls.mine({ blocks: 1 });
  node.conditions.drops = 1;
  const output = await organiser.run(['deploy', '--yes'], through());
  expect(output).toMatch(/warn +RPC 1.*Serves receipts, but refuses eth_getLogs. Keeps about \dm/);
  expect(output).toMatch(/serves about [\d,]+ scouts/);
  await organiser.serve(through());
  expect(await organiser.run(['doctor'], through())).toContain('0 failures');
});

it('lets a builder join, and scores them', async () => {
  builder = await signIn(organiser.url);
  const start = { process: 'connect', next: '/' };
  const { authorize_url } = await ok(builder.post('/api/passport/github/login/', start));
  const body = new URLSearchParams({ age_in_days: '730' });
  const { headers } = await fetch(authorize_url, { method: 'POST', body, redirect: 'manual' });
  await comeBack(builder, String(headers.get('Location')).replace(builder.url, ''));

  node.conditions.drops = 1;
  await Promise.all([ok(claimNft(builder, NFT.builder)), ok(askFaucet(builder))]);
  const status = () => builder.read('/api/onboarding/status');
  const isReady = { has_builder_attestation: true, has_faucet: true };
  await expect.poll(status, PATIENTLY).toMatchObject(isReady);
  await node.reorg(8, 'lost');
  await expect
    .poll(() => readGetter('getUserStakeStats', [builder.address]), PATIENTLY)
    .toMatchObject({ available: 1000n * BP });
  await expect.poll(status, PATIENTLY).toMatchObject(isReady);
  await ok(builder.post('/api/whitelist', { contest_name: 'builder-contest' }));

  const weight = async () => (await builder.profile(builder.id)).user_staking?.weight;
  await expect.poll(weight, PATIENTLY).toBeGreaterThan(1);
  expect((await readGetter('getPool', [builder.address])).weight).toBe(await weight());
});

it('lets a scout in a browser draw, stake, claim and unstake', {
  timeout: 3 * MINUTE,
}, async () => {
  const browser = await chromium.launch({ executablePath: findHeadlessShell() });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ baseURL: organiser.url, reducedMotion: 'reduce' });
  await page.setViewportSize({ width: 1440, height: 900 });
  const soon = see.configure({ timeout: MINUTE });
  const { nickname } = await builder.profile(builder.id);
  await screen.openContest(page);
  await button(page, `Stake on ${nickname}`).click();
  await button(page, /Use a practice wallet/).click();
  await button(dialog(page), 'Send').click();
  await soon(page.getByLabel('Amount')).toBeFocused();
  await page.getByLabel('Amount').fill('750');
  await page.keyboard.press('Enter');
  await soon(toasts(page)).toContainText(`Staked 750.00 BP on ${nickname}.`);
  // Deep enough to take the draw too, without which the stake has neither BP nor gas.
  await node.reorg(12, 'kept');
  const { wallet_address } = await screen.currentUser(page);
  const readStats = () => readGetter('getUserStakeStats', [wallet_address]);
  await expect.poll(readStats, PATIENTLY).toMatchObject({ available: 250n * BP });

  await outside.chain.controls.increaseTime({ seconds: 3600 });
  await tab(page, 'My Staking').click();
  await soon(figure(dashboard(page), 'Available')).toHaveText('250.00');
  await soon(button(dashboard(page), 'Claim')).toBeEnabled();
  await button(dashboard(page), 'Claim').click();
  await button(dialog(page), 'Claim').click();
  await soon(toasts(page)).toContainText('Claimed');

  await button(page, `Unstake from ${nickname}`).click();
  await page.getByLabel('Amount').fill('750');
  await page.keyboard.press('Enter');
  await soon(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toHaveText([
    /Unstaked from.*\+750\.00/,
    /Claimed rewards/,
    /Staked on.*−750\.00/,
    /Faucet draw.*\+1,000\.00/,
  ]);
  const stats = await readStats();
  expect(stats).toMatchObject({ staked: 0n });
  expect(stats.available).toBeGreaterThan(1000n * BP);
});

it('has missed nothing, and has paid the builder once', async () => {
  const { available } = await readGetter('getUserStakeStats', [builder.address]);
  expect([available, (await builder.read('/api/staking/history')).total]).toEqual([1100n * BP, 2]);
  const health = await (await signIn(organiser.url, organiserWallet)).read('/api/admin/health');
  expect(health).toMatchObject({ failed_jobs: 0, missing_history: [], corrections: 0 });
});
