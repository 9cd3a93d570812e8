import { Wallet } from 'ethers';
import { drawFromFaucet, get, link, notices, post } from '../support/builder.ts';
import { chainOf } from '../support/chain.ts';
import { injectWallet } from '../support/injected-wallet.ts';
import {
  button,
  currentUser,
  dashboard,
  dialog,
  figure,
  openContest,
  signIn,
  tab,
  toasts,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test('tour: a winner’s share and payout address', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
  tour,
}) => {
  const organiser = await browser.newPage({ baseURL: demo.url });
  await openContest(organiser);
  await signIn(organiser, /Sample organiser/);
  await organiser.request.patch('/api/admin/campaign', { data: { prize_total: 15 } });

  const wallet = await injectWallet(page, (await chainOf(demo)).provider);
  const saved = async () => (await get(page, '/api/missions/payout-address')).address;
  await openContest(page);
  await signIn(page, /Sample builder/);
  await drawFromFaucet(page);
  await button(dashboard(page), 'Claim').click();
  await button(dialog(page), 'Claim').click();
  await expect(toasts(page)).toContainText(/Claimed [\d.,]+ BP/);
  const [weekly] = (await get(page, '/api/missions/builder')).data;
  await post(page, `/api/missions/${weekly.id}/claim`);
  await tab(page, 'Milestones').click();
  await expect(figure(page, 'Prizes earned')).toHaveText('20 USDT');
  await expect(figure(page, 'Your share now')).toHaveText('15.00 USDT');
  await tour.stop('contest milestones winner', link(page, 'Give one'));

  await link(page, 'Give a payout address').click();
  async function paste(address: string, again = address) {
    await page.getByLabel('Or paste one').fill(address);
    await page.getByLabel('The same again').fill(again);
    await button(page, 'Confirm').click();
  }
  const typed = Wallet.createRandom().address;
  await paste((await currentUser(page)).wallet_address);
  await expect(page.getByText('This is a practice wallet')).toBeVisible();
  await paste(typed);
  await expect(page.getByText('Say how the organiser can reach you')).toBeVisible();
  await page.getByLabel('How can the organiser reach you?').fill('mira@example.org');
  await paste(typed, wallet.signer.address);
  await tour.stop('account payout address', page.getByText('The two addresses differ'));
  await paste(typed);
  await expect(page.getByText(typed)).toBeVisible();
  await expect(notices(page).getByText('You have earned a prize')).toBeHidden();

  await button(page, 'Change the address').click();
  wallet.refuseNext();
  await button(page, /^Use Test Wallet/).click();
  await expect(page.getByText('You declined')).toBeVisible();
  expect(await saved()).toBe(typed);
  await button(page, /^Use Test Wallet/).click();
  await expect(page.getByText(wallet.signer.address)).toBeVisible();
  expect(await saved()).toBe(wallet.signer.address);
  await expect(page.getByLabel('Other contact')).toHaveValue('mira@example.org');

  await post(organiser, '/api/demo/advance', { seconds: 93 * 86_400 });
  // The server is still reading everyone's last weeks, which changes the digest.
  await expect
    .poll(async () => (await get(organiser, '/api/admin/results')).doubts, { timeout: 120_000 })
    .toEqual([]);
  await post(organiser, '/api/admin/settlement', await get(organiser, '/api/admin/results'));
  async function confirm(action: string, fields: Record<string, string>) {
    await button(organiser, action).first().click();
    for (const [label, text] of Object.entries(fields))
      await dialog(organiser).getByLabel(label).fill(text);
    await button(dialog(organiser), action).click();
    await expect(dialog(organiser)).toBeHidden();
  }
  await organiser.goto('/admin/prizes');
  await confirm('Mark as paid', { Reference: 'Transfer 17' });
  await expect(figure(organiser, 'Paid')).toHaveText('15.00 USDT');
  await tour.stop('account paid', page.getByText(/as paid on .* Reference: Transfer 17/));

  const { leaders } = await get(page, '/api/standings');
  const [leader] = (await get(organiser, `/api/admin/people?search=${leaders[0].address}`)).data;
  await post(organiser, `/api/admin/people/${leader.id}/exclusion`, { excluded: true });
  await organiser.goto('/admin/results');
  await confirm('Amend the results', { Reason: 'Failed a check' });
  await expect(organiser.getByText('Version 2')).toBeVisible();
  await organiser.close();

  await openContest(page);
  const leading = page.getByRole('region', { name: 'Leading builders' });
  await expect(leading.getByRole('listitem').first()).toHaveText(`1${leaders[1].name}`);
  await tour.stop('contest settled', page.getByText(/^Rank \d+$/));
});
