import { parseEther } from 'ethers';
import { formatAmount } from '#domain/text/display.ts';
import { chainOf } from './support/chain.ts';
import {
  builderRows,
  button,
  currentUser,
  dashboard,
  dialog,
  figure,
  firstBuilders,
  openContest,
  tab,
  toasts,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';

test.use({ ...WHOLE_BROWSER, ownDemo: true });

test('a newcomer draws, stakes, claims, unstakes and carries on offline', async ({
  page,
  context,
  browser,
  demo,
}) => {
  const chain = await chainOf(demo);
  const tvlBefore = await chain.tvl();
  const onlooker = await browser.newPage({ baseURL: demo.url });
  await openContest(onlooker);
  await openContest(page);
  const [first, second] = await firstBuilders(page);
  const stake = parseEther('750.5');
  let address = '';

  await test.step('Stake leads through sign-in and the faucet, then carries on', async () => {
    await button(page, `Stake on ${first.nickname}`).click();
    await button(page, /Use a practice wallet/).click();
    await button(dialog(page), 'Send').click();
    await expect(toasts(page)).toContainText('Faucet sent. It may take up to 10 mins to receive.');
    await expect(page.getByLabel('Amount')).toBeFocused();
    address = (await currentUser(page)).wallet_address;
    expect(await chain.balance(address)).toBe(parseEther('1000'));
  });

  await test.step('the dialog echoes the amount and foretells the APR', async () => {
    await page.getByLabel('Amount').fill('1,000.5');
    await expect(dialog(page)).toContainText('1,000.50 BP is more than the 1,000.00 BP you have');
    await page.getByLabel('Amount').fill(' 750,5 BP');
    await expect(dialog(page)).toContainText('Read as 750.50 BP');
    const foretold = await figure(page, 'Est. APR after staking').innerText();
    await expect(figure(page, 'Est. APR now')).not.toHaveText(foretold);
    await page.keyboard.press('Enter');
    await expect(toasts(page)).toContainText(`Staked 750.50 BP on ${first.nickname}.`);
    await expect(button(page, `Stake on ${first.nickname}`)).toBeFocused();
    await expect(figure(builderRows(page).first(), 'Est. APR')).toHaveText(foretold);
    expect(await chain.staked(address)).toBe(stake);
    expect(await chain.balance(address)).toBe(parseEther('249.5'));
  });

  await test.step('totals move without a reload, for an onlooker too', async () => {
    const total = formatAmount(BigInt(first.user_staking.total_staked) + stake);
    for (const viewer of [page, onlooker]) {
      await expect(figure(viewer, 'TVL')).toHaveText(`${formatAmount(tvlBefore + stake)} BP`);
      await expect(figure(builderRows(viewer).first(), 'Total staked')).toContainText(total);
    }
    await onlooker.close();
    await page.getByRole('switch', { name: 'Staked only' }).click();
    await expect(builderRows(page)).toHaveText([/Yours 750\.50/]);
    await page.getByRole('switch', { name: 'Staked only' }).click();
    await tab(page, 'Milestones').click();
    await button(page, 'Community').click();
    const stages = page.getByRole('listitem', { name: /^Stage/ });
    await expect(stages).toHaveText([/Done$/, /Done$/]);
  });

  await test.step('a day later there are rewards to claim', async () => {
    await tab(page, 'My Staking').click();
    await button(page, 'Demo').click();
    await button(page, '+1 day').click();
    await page.keyboard.press('Escape');
    const aDay = (750.5 * first.user_staking.est_apy) / 100 / 365;
    const claimable = async () =>
      Number.parseFloat(await figure(page, 'Claimable rewards').innerText());
    await expect.poll(claimable).toBeCloseTo(aDay, 0);
    await button(dashboard(page), 'Claim').click();
    await button(dialog(page), 'Claim').click();
    await expect(toasts(page)).toContainText('Claimed');
    const claimed = await chain.claimed(address);
    await expect(toasts(page)).toContainText(`Claimed ${formatAmount(claimed)} BP.`);
    expect(await chain.balance(address)).toBe(parseEther('249.5') + claimed);
    await expect(button(page, 'Claim in 2h')).toBeDisabled();
  });

  await test.step('Max stakes the exact balance, and unstaking returns it', async () => {
    await button(page, `Stake on ${first.nickname}`).click();
    await button(page, 'Max').click();
    await button(dialog(page).locator('form'), 'Stake').click();
    await expect(figure(dashboard(page), 'Available')).toHaveText('0.00');
    expect(await chain.balance(address)).toBe(0n);
    await button(page, `Unstake from ${first.nickname}`).click();
    await page.getByLabel('Amount').fill('100');
    await page.keyboard.press('Enter');
    await expect(figure(dashboard(page), 'Available')).toHaveText('100.00');
    expect(await chain.balance(address)).toBe(parseEther('100'));
    await expect(page.getByRole('region', { name: 'History' }).getByRole('listitem')).toHaveText([
      /Unstaked from.*\+100\.00/,
      /Staked on/,
      /Claimed rewards/,
      /Staked on.*−750\.50/,
      /Faucet draw.*\+1,000\.00/,
    ]);
  });

  await test.step('offline, a reload shows what was there, with its age', async () => {
    await tab(page, 'Builders').click();
    await untilWorkerControls(page);
    await context.setOffline(true);
    await page.reload();
    await expect(page.getByText('Offline · saved just now')).toBeVisible();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Builder Economy Contest');
    await expect(builderRows(page)).toHaveCount(10);
    await expect(figure(dashboard(page), 'Available')).toHaveText('100.00');
    await expect(dashboard(page)).toContainText('Saved just now.');
    await expect(button(page, `Stake on ${first.nickname}`)).toBeDisabled();
  });

  await test.step('the worker delivers an offline follow after the page has closed', async () => {
    await button(page, `Follow ${second.nickname}`).click();
    await expect(builderRows(page).filter({ hasText: second.nickname })).toContainText(
      'Waiting to sync',
    );
    await expect(page.getByText('Offline · saved just now · 1 change waiting')).toBeVisible();
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).sync.getTags()))
      .not.toEqual([]);
    const path = `/api/profile/users/${second.user_id}/profile/summary/`;
    const onServer = async () => (await context.request.get(path)).json();
    await page.close();
    expect(await onServer()).toMatchObject({ is_following: false });
    await context.setOffline(false);
    await expect
      .poll(onServer)
      .toMatchObject({ is_following: true, followers: second.followers + 1 });
  });
});
