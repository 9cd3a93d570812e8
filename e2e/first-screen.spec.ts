import { firstScreenScripts, SCRIPT_BUDGET } from './support/first-screen-scripts.ts';
import { builderRows, button, dialog, openContest, untilWorkerControls } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test('a visitor browses the builders on the scripts within the budget alone', async ({ page }) => {
  const { paths, gzipped } = firstScreenScripts('dist/page');
  expect(gzipped).toBeLessThanOrEqual(SCRIPT_BUDGET);

  // Any other is left unanswered.
  await page.route('**/*.js', (route) => {
    if (paths.includes(new URL(route.request().url()).pathname)) return route.continue();
  });
  await openContest(page);
  await builderRows(page).last().scrollIntoViewIfNeeded();
  await expect(builderRows(page).nth(10)).toBeAttached();
  await page.getByLabel('Search builders').fill('@miraok');
  await expect(builderRows(page)).toHaveText([/@miraok/]);
});

test('the server’s HTML names no script or font for the browser to load before it paints', async ({
  request,
}) => {
  const loads = /<script type="module"|<link rel="preload" as="font"|<link rel="stylesheet"/g;
  expect((await (await request.get('/')).text()).match(loads)).toBeNull();
  expect((await (await request.get('/index.html')).text()).match(loads)).toHaveLength(2);
});

test('a search, a sort and an offer to install that come before the script are kept', async ({
  page,
}) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/index-*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Search builders').fill('@miraok');
  await page.getByLabel('Sort builders').selectOption('Ascending APR');
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  release();

  await expect(builderRows(page)).toHaveText([/@miraok/]);
  await expect(page.getByLabel('Sort builders')).toHaveValue('user_state__est_apy');
  await button(page, /^Sync/).click();
  await expect(button(dialog(page), 'Install the app')).toBeVisible();
});

test.describe('a first visit that loses its connection before it has a worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('gets one when the connection is back', async ({ page, context }) => {
    await page.route('**/assets/worker-*.js', (route) => route.abort());
    const failed = page.waitForEvent('requestfailed', (asked) => asked.url().includes('/worker-'));
    await openContest(page);
    await failed;
    await context.setOffline(true);
    await page.waitForFunction(() => !navigator.onLine);
    await context.setOffline(false);
    await untilWorkerControls(page);
  });
});
