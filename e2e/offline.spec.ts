import {
  builderRows,
  button,
  chooseFromAccountMenu,
  currentUser,
  dialog,
  firstBuilders,
  openContest,
  posts,
  postsOnServer,
  signIn,
  untilWorkerControls,
  writePost,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';

async function arrive(page) {
  await openContest(page);
  await signIn(page);
  await untilWorkerControls(page);
  return currentUser(page);
}

test.use(WHOLE_BROWSER);

test('without Background Sync, the page sends what waited, less what was discarded', {
  tag: '@slow',
}, async ({ page, context }) => {
  await context.addInitScript(() => delete ServiceWorkerRegistration.prototype.sync);
  const { username } = await arrive(page);
  await context.setOffline(true);
  await writePost(page, 'Second thoughts');
  await writePost(page, 'From the tunnel');
  await posts(page).first().getByRole('link', { name: '0 comments' }).click();
  await button(page, /^Like/).click();
  await page.getByLabel('Your comment').fill('And a comment');
  await button(page, 'Comment').click();

  await button(page, /^Offline · saved .* · 4 changes waiting$/).click();
  await button(dialog(page).getByRole('listitem').first(), 'Discard').click();
  await expect(dialog(page)).toContainText('3 changes waiting');
  await context.setOffline(false);
  await expect(dialog(page)).toContainText('Nothing is waiting to be sent.');
  expect(await postsOnServer(context, username)).toMatchObject([
    { content: 'From the tunnel', like_cnt: 1, comment_cnt: 1 },
  ]);
});

test('the saved directory is searched and sorted offline in the server’s order', {
  tag: '@slow',
}, async ({ page, context }) => {
  const names = builderRows(page).getByRole('link');
  await openContest(page);
  await untilWorkerControls(page);
  const expected = async (query: string) =>
    (await firstBuilders(page, `order_by=user_state__est_apy&${query}`)).map(
      (card) => card.nickname,
    );

  await context.setOffline(true);
  await expect(
    page.getByText('Results cover only the 10 of 60 builders saved here.'),
  ).toBeVisible();
  await context.setOffline(false);
  await button(page, /^Sync/).click();
  await button(page, 'Save for offline').click();
  await expect(dialog(page)).toContainText('60 builders and 24 projects saved just now.');
  await page.keyboard.press('Escape');

  // What a visitor saved is still there once they have signed in.
  await signIn(page, /Sample scout/);
  await expect(page.getByText(/^Yours/).first()).toBeVisible();
  await context.setOffline(true);
  await page.reload();
  await page.getByLabel('Sort builders').selectOption('Ascending APR');
  await page.getByLabel('Search builders').fill('É');
  await expect(names).toHaveText(await expected('search=É'));
  await page.getByRole('switch', { name: 'Staked only' }).click();
  await expect(names).toHaveText(await expected('search=É&staked_only=true'));
  await expect(page.getByText(/Results cover only/)).toBeHidden();
  await names.first().click();
  await expect(page.getByRole('img', { name: /^Build index [\d.]+ of 100/ })).toBeVisible();
});

test('signing out warns, works offline, and leaves nothing for the next account', {
  tag: '@slow',
}, async ({ page, context }) => {
  const { username } = await arrive(page);
  await context.setOffline(true);
  await writePost(page, 'Never sent');
  await chooseFromAccountMenu(page, 'Sign out');
  await button(dialog(page), 'I do not need this wallet').click();
  await expect(dialog(page)).toContainText('will be lost for good');
  await expect(dialog(page)).toContainText('1 unsent change on this device will be lost.');
  await button(dialog(page), 'Sign out and lose it').click();
  await expect(button(page, 'Sign in')).toBeVisible();

  await context.setOffline(false);
  await expect.poll(() => currentUser(page)).toEqual({ authenticated: false });
  await signIn(page, /Sample scout/);
  await expect(posts(page).first()).toBeVisible();
  await expect(page.getByText('Never sent')).toBeHidden();
  expect(await postsOnServer(context, username)).toEqual([]);
});

test('a change made on an expired login waits for the same user', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  const { username } = await arrive(page);
  await context.setOffline(true);
  await writePost(page, 'Patient');
  await context.clearCookies();
  await context.setOffline(false);
  await expect(page.getByText('Sign in to the same account to send 1 change.')).toBeVisible();
  await signIn(page);
  await expect.poll(() => postsOnServer(context, username)).toMatchObject([{ content: 'Patient' }]);
});
