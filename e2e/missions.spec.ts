import { Interface, id, parseEther, toQuantity, Wallet } from 'ethers';
import { formatStart } from '#domain/text/display.ts';
import {
  createProject,
  expectSubmitted,
  get,
  link,
  openSubmit,
  post,
  prepareSubmission,
  stage,
  whitelistedBuilder,
} from './support/builder.ts';
import { chainOf } from './support/chain.ts';
import {
  button,
  currentUser,
  dashboard,
  dialog,
  figure,
  openContest,
  tab,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWithCode } from './support/wallet.ts';

test.use({ ownDemo: true });

const SLOW = { tag: '@slow' };
const DAY = 86_400;
const mission = (page, name) => page.getByRole('article', { name }).first();
const task = (card, title) => card.getByRole('listitem').filter({ hasText: title });

test(
  'a fresh wallet completes and claims both community missions',
  SLOW,
  async ({ page, demo }) => {
    test.slow();
    const chain = await chainOf(demo);
    const { data } = await get(page, '/api/submissions?order_by=-project_apr&page_size=100');
    const project = data.find(({ on_chain_links }) => on_chain_links[0]?.is_verified);
    const scout = mission(page, 'Most valuable scout');
    await openContest(page);

    await test.step('the missions are only a preview until every stage is done', async () => {
      await tab(page, 'Milestones').click();
      await button(page, 'Community').click();
      const upcoming = page
        .getByRole('region', { name: 'Upcoming missions' })
        .getByRole('listitem');
      await expect(upcoming).toHaveText([
        /Weekly staking milestoneUpComing.*0\/30/,
        /Most valuable scoutUpComingKeep DAU > 10 for 30 Days0\/30/,
      ]);
      await button(page, 'Request faucet').click();
      await button(page, /Use a practice wallet/).click();
      await button(dialog(page), 'Send').click();
      await expect(dialog(page)).toContainText('Until you can draw again.');
      await page.goto(`/projects/${project.project_name}?type=stake`);
      await button(dialog(page), 'Max').click();
      await button(dialog(page), 'Stake').click();
      await expect(toasts(page)).toContainText('Staked 1,000.00 BP');
      await page.goto('/#milestones');
      await expect(stage(page, 2)).toContainText('Done');
      await expect(upcoming).toHaveCount(2);
      await button(
        page.getByRole('region', { name: 'Attest backer identity' }),
        'Go Claim',
      ).click();
      await keepWithCode(page);
      await button(page, 'Claim gas-free').click();
      await button(page, 'Done').click();
      await expect(scout).toContainText(/\+\d+u/);
      await expect(scout).toContainText('GitHub');
      await expect(button(scout, 'Claim')).toBeHidden();
    });

    await test.step('eleven strangers call the project on each of thirty days', async () => {
      await tab(page, 'Programs').click();
      const call = {
        to: project.on_chain_links[0].address,
        data: new Interface(['function sign(string)']).encodeFunctionData('sign', ['Hello']),
      };
      const callers = Array.from({ length: 11 }, (_, at) => new Wallet(id(`caller ${at}`)).address);
      for (const from of callers) {
        await chain.provider.send('anvil_setBalance', [from, toQuantity(parseEther('1'))]);
        await chain.provider.send('anvil_impersonateAccount', [from]);
      }
      for (let day = 0; day < 30; day += 1) {
        await post(page, '/api/demo/advance', { seconds: DAY });
        await Promise.all(
          callers.map((from) => chain.provider.send('eth_sendTransaction', [{ from, ...call }])),
        );
        await chain.provider.send('evm_mine', []);
      }
      await button(dashboard(page), 'Claim').click();
      await button(dialog(page), 'Claim').click();
      await expect(toasts(page)).toContainText(/Claimed [\d.]+ BP/);
    });

    await test.step('each mission pays its BP once, and is then closed', async () => {
      const { wallet_address } = await currentUser(page);
      const before = await chain.balance(wallet_address);
      await tab(page, 'Milestones').click();
      await button(scout, /^Refresh/).click();
      await expect(scout).toContainText('30/30');
      for (const card of [scout, mission(page, 'Weekly staking milestone')]) {
        await button(card, 'Claim').dblclick();
        await expect(card).toContainText('Claimed');
        await expect(button(card, /^Refresh/).first()).toBeDisabled();
      }
      const missions = (await get(page, '/api/missions/community')).data;
      const claimed = missions.filter(({ display_status }) => display_status === 'Claimed');
      const paid = claimed.reduce((sum, { mission }) => sum + BigInt(mission.bp_reward), 0n);
      expect(claimed).toHaveLength(2);
      await expect.poll(() => chain.balance(wallet_address)).toBe(before + paid);
      const expired = page.getByRole('article').filter({ hasText: 'Expired' });
      await expect(expired.getByRole('button', { disabled: false })).toHaveCount(0);
      await expect(expired).toHaveCount(1);
      await expect(figure(page, 'Prizes earned')).toHaveText('0 USDT');
      await expect(figure(page, 'Held for GitHub')).toHaveText('55 USDT');
      await expect(scout).toContainText('Prize held');
      await expect(scout.getByRole('link', { name: 'Link GitHub' })).toBeVisible();
    });
  },
);

test(
  'a builder deploys the demo contract, and claims the starter mission',
  SLOW,
  async ({ page }) => {
    await whitelistedBuilder(page);
    await post(page, '/api/faucet/history', { address: (await currentUser(page)).wallet_address });
    await createProject(page, 'Starter');
    await openSubmit(page);
    await prepareSubmission(page, 'Starter');
    await button(dialog(page), 'Submit').click();
    await expectSubmitted(page);
    await tab(page, 'Milestones').click();
    const starter = mission(page, 'Builder starter');
    await expect(task(starter, 'Deploy a demo contract')).toContainText('Pending');

    await button(starter, 'Deploy or verify').click();
    const { stake_contract } = await get(page, '/api/contests/current');
    await page.getByLabel('Contract address').fill(stake_contract.address);
    await button(dialog(page), 'Verify').click();
    await expect(toasts(page)).toContainText('Verification failed.');
    await button(page, 'Deploy from my wallet').click();
    await expect(toasts(page)).toContainText('Demo contract verified.');
    await expect(task(starter, 'Deploy a demo contract')).toContainText('Completed');
    const prize = (await starter.getByText(/^\+\d+u$/).innerText()).slice(1, -1);
    await button(starter, 'Claim').click();
    await expect(figure(page, 'Prizes earned')).toHaveText(`${prize} USDT`);

    await tab(page, 'Programs').click();
    const [program] = (await get(page, '/api/programs?order_by=next')).data;
    const card = page.getByRole('list', { name: 'Programs' }).getByRole('listitem').first();
    await expect(card).toContainText(program.title + formatStart(Date.parse(program.start)));
    await expect(link(page, `View ${program.title}`)).toHaveAttribute('target', '_blank');
  },
);

test(
  'new commits raise the index, the weight and the APR on the page',
  SLOW,
  async ({ page, context, demo }) => {
    const login = await whitelistedBuilder(page);
    const { username, wallet_address } = await currentUser(page);
    const { staking } = await chainOf(demo);
    const history = `/api/profile/staking/users/${username}/build-index/history`;
    await expect.poll(async () => (await get(page, history)).status).toBe('fresh');
    const weight = async () => (await staking.poolOf(0, wallet_address)).weight;
    const first = (await get(page, history)).index;
    await expect.poll(weight).toBe(BigInt(Math.max(1, Math.round(first))));
    const weightBefore = await weight();

    await page.goto(`/u/${username}`);
    const shown = async (label) => Number.parseFloat(await figure(page, label).first().innerText());
    await expect.poll(() => shown('Est. APR')).toBeGreaterThan(0);
    const apr = await shown('Est. APR');

    const other = await context.newPage();
    await other.goto(`/api/demo/github/${login}/tip-jar`);
    await button(other, 'Push a commit').click();
    for (let pulls = 0; pulls < 3; pulls += 1)
      await button(other, 'Merge a reviewed pull request').click();
    await other.goto('/my-staking/dashboard/build');
    const advice = other.getByRole('list', { name: 'What would raise this score most' });
    await expect(advice.getByRole('listitem').first()).toHaveText('One reviewed pull request+15.4');
    await button(other, 'Refresh').click();
    await expect(button(other, /^Refresh in/)).toBeDisabled();
    await expect(advice.getByRole('listitem').first()).toHaveText('One release+5.0');
    await other.close();

    await expect.poll(() => shown('Build index ?.*')).toBeGreaterThan(first);
    await expect.poll(weight).toBeGreaterThan(weightBefore);
    await expect.poll(() => shown('Est. APR')).toBeGreaterThan(apr);
    await page.getByText(/^What counted/).click();
    const pulls = page
      .getByRole('list', { name: 'What counted' })
      .getByRole('img', { name: 'pull' });
    await expect.poll(() => pulls.count()).toBeGreaterThanOrEqual(3);
  },
);
