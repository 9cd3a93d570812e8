import {
  builderRows,
  button,
  composer,
  dialog,
  openContest,
  posts,
  signIn,
  tab,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

const HEIGHT = 844;
test.use({ viewport: { width: 390, height: HEIGHT }, hasTouch: true, isMobile: true });

const scrolled = (page) => page.evaluate(() => Math.round(scrollY));
const contentTop = async (page) => (await page.getByRole('tabpanel').boundingBox()).y;

test('the hero is whole only for a newcomer on the first tab, and the chat link covers no list', async ({
  page,
}) => {
  await openContest(page);
  await expect(button(page, 'Faucet')).toBeVisible();
  await expect(page.getByText(/ends in/).first()).toBeVisible();
  await tab(page, 'Feed').click();
  expect(await contentTop(page)).toBeLessThan(HEIGHT / 4);
  await button(page, 'Contest details').click();
  await expect(button(page, 'Faucet')).toBeVisible();
  await button(page, 'Contest details').click();

  await signIn(page, /Sample scout/);
  await tab(page, 'Builders').click();
  await expect.poll(() => contentTop(page)).toBeLessThan(HEIGHT / 4);
  const chat = page.getByRole('link', { name: 'Community chat' });
  const [link, tabs] = [await chat.boundingBox(), await page.getByRole('tablist').boundingBox()];
  expect(link.y).toBeGreaterThanOrEqual(tabs.y);
  expect(link.x).toBeGreaterThanOrEqual(tabs.x + tabs.width);

  await page.setViewportSize({ width: 768, height: HEIGHT });
  const row = await builderRows(page).first().boundingBox();
  expect((await chat.boundingBox()).x).toBeGreaterThanOrEqual(row.x + row.width);
});

test('a tab keeps its filters and its place through Back, Forward and a reload', async ({
  page,
}) => {
  await openContest(page);
  await page.getByLabel('Sort builders').selectOption('Ascending APR');
  const sorted = page.waitForResponse(/order_by=user_state__est_apy/);
  await page.getByLabel('Search builders').fill('e');
  await expect(page).toHaveURL(/\?sort=user_state__est_apy&q=e#builders$/);
  await sorted;
  await expect
    .poll(async () => {
      await page.evaluate(() => scrollTo(0, 4000));
      return scrolled(page);
    })
    .toBe(4000);

  await tab(page, 'Feed').click();
  await button(page, 'Latest').click();
  await expect(page).toHaveURL(/\/\?feed=latest#feed$/);
  await expect(posts(page).nth(9)).toBeAttached();
  await page.evaluate(() => scrollTo(0, 900));

  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(4000);
  await page.evaluate(() => scrollTo(0, 3000));
  await page.goForward();
  await expect.poll(() => scrolled(page)).toBe(900);
  await page.goBack();
  await expect.poll(() => scrolled(page)).toBe(3000);
  await page.reload();
  await expect(page.getByLabel('Search builders')).toHaveValue('e');
  await expect.poll(() => scrolled(page)).toBe(3000);
});

test('Back closes a sheet alone, which offers wallet apps that carry on with the stake', async ({
  page,
}) => {
  await openContest(page);
  await tab(page, 'Feed').click();
  await tab(page, 'Builders').click();
  await button(page, /^Stake on/)
    .first()
    .click();
  const link = await dialog(page)
    .getByRole('link', { name: 'Coinbase Wallet' })
    .getAttribute('href');
  await expect(dialog(page).getByRole('link', { name: /MetaMask|Trust Wallet/ })).toHaveCount(2);
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(page).toHaveURL(/#builders$/);

  // One that is closed by its button leaves no entry behind.
  await button(page, /^Sync/).click();
  await button(dialog(page), 'Close').click();
  await page.waitForFunction(() => !history.state.isDialog);
  await page.goBack();
  await expect(page).toHaveURL(/#feed$/);

  await page.goto(new URL(link).searchParams.get('cb_url'));
  await button(dialog(page), /Sample scout/).click();
  await page.getByRole('textbox', { name: /Amount/ }).fill('12');
  await page.goBack();
  await button(page, /^Stake on/).click();
  await expect(page.getByRole('textbox', { name: /Amount/ })).toHaveValue('12');
});

test('the installed app shares, is shared to, and refreshes on a pull', async ({
  page,
  request,
}) => {
  await page.addInitScript(() => {
    const match = matchMedia;
    window.matchMedia = (query) => match(query.includes('standalone') ? 'all' : query);
    navigator.share = async (shared) => {
      window.shared = shared;
    };
  });
  const manifest = await (await request.get('/manifest.webmanifest')).json();
  for (const { url, src } of [...manifest.shortcuts, ...manifest.screenshots]) {
    expect((await request.get(url ?? src)).status(), url ?? src).toBe(200);
  }

  const query = new URLSearchParams({
    title: 'A find',
    text: 'See https://example.org/a',
    url: 'https://example.org/a',
  });
  await page.goto(`${manifest.share_target.action}?${query}`);
  await button(dialog(page), /Use a practice wallet/).click();
  await expect(composer(page)).toHaveValue('A find\nSee https://example.org/a');
  await button(dialog(page), 'Close').click();

  await button(posts(page).first(), 'Share').click();
  expect(await page.evaluate('shared.url')).toMatch(/\/u\/.+\/posts\//);

  await page.evaluate(() => scrollTo(0, 0));
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, y?) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: y ? [{ x: 200, y }] : [] });
  await touch('touchStart', 300);
  await touch('touchMove', 500);
  await expect(page.getByRole('status', { name: 'Pull to refresh' })).toBeVisible();
  const asked = page.waitForRequest(/\/api\/posts\/trending/);
  await touch('touchEnd');
  await asked;
});

test('the sign-in sheet keeps its height while its ways in and the demo’s people come', async ({
  page,
}) => {
  await openContest(page);
  const asked = ['passport/methods/', 'demo/people'].map(
    (path) => new Promise((resolve) => page.route(`**/api/${path}`, resolve)),
  );
  await button(page, 'Sign in').click();
  const heights = await dialog(page).evaluateHandle((sheet) => {
    const seen = new Set([sheet.offsetHeight]);
    const changes = { subtree: true, childList: true };
    new MutationObserver(() => seen.add(sheet.offsetHeight)).observe(sheet, changes);
    return seen;
  });
  for (const route of await Promise.all(asked)) await route.continue();
  await expect(button(dialog(page), /Sample judge/)).toBeVisible();
  await expect(button(dialog(page), 'Email')).toBeEnabled();
  expect(await heights.evaluate((seen) => [...seen])).toHaveLength(1);
});
