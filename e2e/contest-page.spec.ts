import {
  builderRows,
  button,
  currentUser,
  dashboard,
  dialog,
  figure,
  firstBuilders,
  openContest,
  signIn,
  tab,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

const names = (page) => builderRows(page).getByRole('link');
const nicknames = async (page, query) =>
  (await firstBuilders(page, query)).map(({ nickname }) => nickname);

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the first screen is all there', async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveTitle('Builder Economy Contest · Buildstake');
    await expect(names(page)).toHaveText(await nicknames(page, ''));
    await expect(figure(page, 'Builders')).toHaveText('60');
    await expect(figure(page, 'Prize')).toHaveText('$10,000');
    await expect(page.getByRole('link', { name: 'Community chat' })).toBeVisible();
  });
});

test('tabs follow the hash, the scroll and who is signed in', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 600 });
  for (const hash of ['#nonsense', '#my_staking']) {
    await page.goto(`/${hash}`);
    await expect(page).toHaveURL(/#builders$/);
  }
  await expect(tab(page, 'My Staking')).toBeHidden();

  const bar = page.getByRole('tablist').locator('../..');
  await expect(bar).toHaveCSS('backdrop-filter', 'none');
  await page.evaluate(() => window.scrollTo(0, 501));
  await expect(bar).toHaveCSS('backdrop-filter', /blur/);
  expect((await bar.boundingBox()).y).toBe(64);
  await tab(page, 'Builders').dispatchEvent('click');
  await page.waitForFunction(() => window.scrollY === 0);

  await expect(tab(page, 'Milestones unread')).toBeVisible();
  await button(page, 'Onboarding').click();
  await expect(page).toHaveURL(/#milestones$/);
  await button(page, 'Community').click();
  await button(page, 'Go stake').click();
  await expect(tab(page, 'Builders')).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await expect(tab(page, 'Milestones')).toHaveAttribute('aria-selected', 'true');
  await page.goForward();

  await signIn(page);
  await tab(page, 'Builders').press('End');
  await page.reload();
  await expect(tab(page, 'My Staking')).toHaveAttribute('aria-selected', 'true');
  await expect(tab(page, 'Milestones')).toHaveAccessibleName('Milestones');
  const read = () => localStorage.getItem('has_read_staking_onboarding_instruction');
  expect(await page.evaluate(read)).toBe('true');
});

test('builders can be sorted, searched and scrolled to the end', { tag: '@slow' }, async ({
  page,
}) => {
  await openContest(page);
  const trending = page.getByRole('region', { name: 'Trending Builders' }).getByRole('link');
  await expect(trending).toHaveCount(2);
  expect(await nicknames(page, 'page_size=8')).toEqual(
    expect.arrayContaining(await trending.allInnerTexts()),
  );

  await page.getByLabel('Sort builders').selectOption('Ascending APR');
  await expect(names(page)).toHaveText(await nicknames(page, 'order_by=user_state__est_apy'));

  await page.getByRole('heading', { level: 1 }).click();
  await page.keyboard.press('/');
  await page.keyboard.type('ZOE ang');
  await expect(names(page)).toHaveText(['Zoë Ångqvist']);
  await page.keyboard.type('<b>');
  await expect(page.getByText('No builder matches “ZOE ang<b>”.')).toBeVisible();
  await button(page, 'Show all builders').click();

  await button(page, 'Grid').click();
  await expect(names(page).first()).toHaveText((await nicknames(page, ''))[0]);
  const [left, right] = await Promise.all(
    [0, 1].map((at) => builderRows(page).nth(at).boundingBox()),
  );
  expect(left.y).toBe(right.y);

  await page.setViewportSize({ width: 360, height: 900 });
  const tops = () =>
    builderRows(page).evaluateAll(([a, b]) => new Set([a.offsetTop, b.offsetTop]).size);
  await button(page, 'List').click();
  await expect.poll(tops).toBe(2);
  await button(page, 'Grid').click();
  await expect.poll(tops).toBe(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.setViewportSize({ width: 1440, height: 900 });

  for (const shown of [10, 20, 30, 40, 50]) {
    await builderRows(page)
      .nth(shown - 1)
      .scrollIntoViewIfNeeded();
    await expect(builderRows(page).nth(shown)).toBeAttached();
  }
  await expect(names(page)).toHaveText(await nicknames(page, 'page_size=100'));
});

test('a visitor’s follow carries on after sign-in, and shows on the profile', {
  tag: '@slow',
}, async ({ page }) => {
  await openContest(page);
  await expect(dashboard(page)).toContainText('Click to unlock your staking dashboard.');
  const builder = (await firstBuilders(page))[4];
  await button(page, `Follow ${builder.nickname}`).click();
  await button(page, /Use a practice wallet/).click();
  await expect(button(page, `Following ${builder.nickname}`)).toBeFocused();
  await expect.poll(async () => (await firstBuilders(page))[4].is_following).toBe(true);

  await page.goto(`/u/${builder.username}?type=stake`);
  await expect(dialog(page)).toHaveAccessibleName(`Stake on ${builder.nickname}`);
  await expect(page).toHaveURL(`/u/${builder.username}`);
  await page.keyboard.press('Escape');
  await button(page, `Following ${builder.nickname}`).click();
  await expect.poll(async () => (await firstBuilders(page))[4].is_following).toBe(false);

  await page.goto('/u/nobody-at-all');
  await expect(page.getByText('Nobody is called @nobody-at-all.')).toBeVisible();
});

test('a builder sees who stakes on them, and cannot follow themself', { tag: '@slow' }, async ({
  page,
}) => {
  await openContest(page);
  await signIn(page, /Sample builder/);
  const self = await currentUser(page);
  await page.getByLabel('Search builders').fill(self.username);
  await expect(figure(dashboard(page), 'Staked on Me')).toHaveText(/^[\d,]{5,}\.\d\d$/);
  await button(page, `Follow ${self.nickname}`).click();
  await expect(toasts(page)).toContainText('You are always following yourself.');
  await page.getByRole('link', { name: 'Build Center' }).click();
  const backers = page.getByRole('region', { name: 'Staked on Me' }).getByRole('listitem');
  await expect(backers.first()).toContainText('BP');
});

test.describe('with a demo of its own', () => {
  test.use({ ownDemo: true });

  test('an ended contest takes no stakes but gives them back, until a reset', {
    tag: '@slow',
  }, async ({ page }) => {
    await openContest(page);
    await signIn(page, /Sample scout/);
    await button(page, 'Demo').click();
    await button(page, 'To the end').click();
    await button(page, 'End the contest').click();
    await expect(page.getByText('Contest ended').filter({ visible: true })).toBeVisible();
    await expect(page.getByLabel('Sort builders')).toBeHidden();
    await expect(button(page, /^Stake on/).first()).toBeDisabled();
    const byStake = await nicknames(page, 'order_by=-user_state__total_staking');
    await expect(names(page)).toHaveText(byStake);

    await page.goto('/my-staking/dashboard/staking');
    await button(page, /^Unstake from/)
      .first()
      .click();
    await button(page, 'Max').click();
    await button(dialog(page).locator('form'), 'Unstake').click();
    await expect(toasts(page)).toContainText('Unstaked');

    await button(page, 'Demo').click();
    await button(page, 'Reset the demo').click();
    await button(page, 'Reset').click();
    await expect(page.getByText(/^Week 5 of 16/).filter({ visible: true })).toBeVisible({
      timeout: 60_000,
    });
    await expect(button(page, 'Sign in')).toBeVisible();
    await expect(button(page, /^Stake on/).first()).toBeEnabled();
  });
});
