// What people do without thinking: go back, click twice, open a second tab, enter a tunnel.
import { SECOND } from '#domain/time.ts';
import {
  builderRows,
  button,
  composer,
  dashboard,
  dialog,
  figure,
  openContest,
  posts,
  signIn,
  tab,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test('Back closes a dialog, and returns to the same place in a long list', {
  tag: '@slow',
}, async ({ page }) => {
  await openContest(page);
  for (const row of [9, 19, 29]) await builderRows(page).nth(row).scrollIntoViewIfNeeded();
  const link = builderRows(page).nth(29).getByRole('link');
  await link.hover();
  const left = await page.evaluate(() => window.scrollY);
  await link.click();
  await expect(page.getByRole('main')).toBeFocused();
  await button(page, /^Stake on/).click();
  await expect(dialog(page)).toBeVisible();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, /^Stake on/)).toBeFocused();
  await page.goBack();
  await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(left);
  await expect(link).toBeInViewport();
});

test('a double click is two toggles, and a draft is one across tabs', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  await openContest(page);
  await signIn(page);
  const sent = (path: RegExp) =>
    page.waitForResponse(
      (reply) => path.test(reply.url()) && reply.request().method() === 'DELETE',
    );

  const follow = button(builderRows(page).nth(8), /^Follow/);
  await Promise.all([sent(/\/follow$/), follow.dblclick()]);
  await expect(follow).toHaveText('Follow');
  await tab(page, 'Feed').click();
  const like = button(posts(page).first(), /^Like/);
  await Promise.all([sent(/\/like$/), like.dblclick()]);
  await expect(like).toHaveAttribute('aria-pressed', 'false');

  await button(page, "What's on your mind?").click();
  await composer(page).pressSequentially('One');
  const other = await context.newPage();
  await other.goto('/#feed');
  await button(other, 'Draft One').click();
  await composer(other).fill('One, and more');
  await expect(composer(page)).toHaveValue('One, and more');
});

const isSend = (request) => request.postData()?.includes('sendRawTransaction');

/** Stakes, and skips the time for which the page waits for news. Resolves with what it sent. */
async function stakeAndOutwait(page) {
  const [sent] = await Promise.all([
    page.waitForRequest(isSend),
    page.getByLabel('Amount').press('Enter'),
  ]);
  await page.clock.setSystemTime(Date.now() + 30 * SECOND);
  return sent;
}

test('a stake that is lost on its way is in doubt, and the next is told once', {
  tag: '@slow',
}, async ({ page }) => {
  await page.clock.install();
  await openContest(page);
  await signIn(page);
  await button(builderRows(page).nth(2), /^Stake on/).click();
  await button(dialog(page), 'Send').click();
  await toasts(page).getByText('Faucet sent.').click();
  await page.getByLabel('Amount').fill('50');

  await page.route('**/api/json-rpc/*', (route) =>
    isSend(route.request()) ? route.abort() : route.continue(),
  );
  await stakeAndOutwait(page);
  await expect(dialog(page).getByRole('alert')).toHaveText(
    'The chain is busy or out of reach, and your transaction may still go through. It is safe to try again: only one of the two can count.',
  );
  await page.unrouteAll();
  await page.getByLabel('Amount').press('Enter');
  await expect(toasts(page).getByText(/^Staked 50\.00 BP/)).toHaveCount(1);
  await expect(figure(dashboard(page), 'Available')).toHaveText('950.00');
});

test('a stake that lands after the page has stopped waiting closes its dialog', {
  tag: '@slow',
}, async ({ page }) => {
  await page.clock.install();
  await openContest(page);
  await signIn(page);
  await button(builderRows(page).nth(2), /^Stake on/).click();
  await button(dialog(page), 'Send').click();
  await toasts(page).getByText('Faucet sent.').click();
  await page.getByLabel('Amount').fill('50');

  await page.route('**/api/json-rpc/*', (route) =>
    isSend(route.request()) ? route.fulfill({ status: 429 }) : route.continue(),
  );
  const held = await stakeAndOutwait(page);
  await expect(dialog(page).getByRole('alert')).toContainText('may still go through');
  await page.request.fetch(held);
  await expect(toasts(page).getByText(/^Staked 50\.00 BP/)).toHaveCount(1, { timeout: 30_000 });
  await expect(dialog(page)).toBeHidden();
});
