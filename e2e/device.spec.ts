import { DAY, HOUR } from '#domain/time.ts';
import { newFolder, removeFolder } from './support/demo.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  currentUser,
  dialog,
  openContest,
  signIn,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';
import { keepWallet, signOutWithWallet } from './support/wallet.ts';

test.use(WHOLE_BROWSER);

test('the faucet’s countdown is right on a wrong clock, reloaded or changed', {
  tag: '@slow',
}, async ({ page }) => {
  const countdown = button(dialog(page), /^23 : 5\d : \d\d$/);
  await page.clock.setSystemTime(Date.now() + 3 * DAY);
  await openContest(page);
  await button(page, 'Faucet').click();
  await button(page, /Use a practice wallet/).click();
  await button(dialog(page), 'Send').click();
  await expect(countdown).toBeDisabled();

  await page.reload();
  await expect(button(page, /^Account/)).toBeVisible();
  await button(page, 'Faucet').click();
  await expect(countdown).toBeDisabled();

  const asked = page.waitForResponse('**/api/profile/home/auth/user/');
  await page.clock.setSystemTime(Date.now() - 5 * HOUR);
  await asked;
  const before = await dialog(page).getByRole('button').first().innerText();
  await expect(countdown).not.toHaveText(before);
  await expect(countdown).toBeDisabled();
});

test('a backup counts once its file is handed back, and opens elsewhere', {
  tag: '@slow',
}, async ({ page, browser, demo }) => {
  await openContest(page);
  await signIn(page);
  const { id } = await currentUser(page);
  await chooseFromAccountMenu(page, 'Sign out');
  await button(page, /^With a backup file/).click();
  await page.getByLabel('Password', { exact: true }).fill('correct horse');
  await page.getByLabel('Repeat password').fill('correct horse');
  const download = page.waitForEvent('download', { timeout: 60_000 });
  await button(page, 'Download backup').click();
  const file = await (await download).path();
  await expect(dialog(page)).toContainText('Your browser was asked to save');
  await page.getByLabel('Backup file').setInputFiles('package.json');
  await button(page, 'Check the file').click();
  await expect(dialog(page).getByRole('alert')).toContainText('not the file that was just made');
  await page.getByLabel('Backup file').setInputFiles(file);
  await button(page, 'Check the file').click();
  await button(dialog(page), 'Sign out').click();
  await expect
    .poll(() => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)))
    .not.toContain(`buildstake-${id}`);

  const other = await browser.newPage({ baseURL: demo.url });
  await openContest(other);
  await button(other, 'Unlock').click();
  await button(other, /^Bring back a practice wallet/).click();
  await button(other, 'With a backup file').click();
  await other.getByLabel('Backup file').setInputFiles(file);
  await other.getByLabel('Password').fill('correct horse');
  await button(other, 'Bring back and sign in').click();
  await expect(button(other, /^Account/)).toBeVisible({ timeout: 60_000 });
  expect((await currentUser(other)).id).toBe(id);
  await other.close();
});

test('after one visit it can be installed, and opens offline with its avatars', async ({
  playwright,
  launchOptions,
  demo,
}) => {
  const profile = await newFolder();
  const options = { ...launchOptions, baseURL: demo.url };
  const context = await playwright.chromium.launchPersistentContext(profile, options);
  const page = await context.newPage();
  await openContest(page);
  await untilWorkerControls(page);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  const avatars = builderRows(page).locator('img');
  const saved = (images) =>
    Promise.all(images.map(async ({ src }) => !!(await caches.match(src, { ignoreVary: true }))));
  await expect.poll(() => avatars.evaluateAll(saved)).toEqual(Array(10).fill(true));
  await devtools.send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.reload();
  await expect
    .poll(() => avatars.evaluateAll((images) => images.map((image) => image.naturalWidth > 0)))
    .toEqual(Array(10).fill(true));
  await context.close();
  await removeFolder(profile);
});

test('tabs that load before the server hears of a sign-out fill in afterwards', {
  tag: '@slow',
}, async ({ page, context }) => {
  await openContest(page);
  await signIn(page);
  await keepWallet(page);
  // The live stream refreshes the page as it opens, which would hide the fault.
  await context.route('**/api/live', () => undefined);
  const tabs = [page, await context.newPage()];
  const answered = Promise.all(tabs.map((tab) => tab.waitForResponse('**/profile/summary/')));
  await context.route('**/passport/logout/', (route) => answered.then(() => route.continue()));
  await signOutWithWallet(page);
  await expect(button(page, 'Sign in')).toBeVisible();

  for (const tab of tabs) await tab.goto('/u/miraok');
  for (const tab of tabs) await expect(button(tab, 'Like Mira Okonde')).toBeVisible();
});
