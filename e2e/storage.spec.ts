import { randomBytes } from 'node:crypto';
import {
  builderRows,
  button,
  composer,
  currentUser,
  dialog,
  openContest,
  postsOnServer,
  signIn,
  tab,
  untilWorkerControls,
  writePost,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

async function expectItWorksOnline(page) {
  const content = randomBytes(8).toString('hex');
  await writePost(page, content);
  const { username } = await currentUser(page);
  await expect
    .poll(async () => (await postsOnServer(page.context(), username))[0])
    .toMatchObject({ content });
  await tab(page, 'Builders').click();
  await expect(builderRows(page)).toHaveCount(10);
}

test.use({ serviceWorkers: 'allow' });

test('with no storage at all, the page works and says so', { tag: '@slow' }, async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
    }
  });
  await openContest(page);
  await expect(page.getByText('This browser refuses storage.')).toBeVisible();
  await signIn(page);
  await expectItWorksOnline(page);
});

test('with storage full, the page works and says so', { tag: '@slow' }, async ({
  page,
  context,
  demo,
}) => {
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: demo.url, quotaSize: 1 });
  await openContest(page);
  await expect(page.getByText('This device’s storage is full.')).toBeVisible();
  await signIn(page);
  await expectItWorksOnline(page);
});

test('storage that fills up keeps the account, its wallet and its draft', { tag: '@slow' }, async ({
  page,
  context,
  demo,
}) => {
  await openContest(page);
  await signIn(page);
  await tab(page, 'Feed').click();
  await button(page, "What's on your mind?").click();
  await composer(page).fill('Typed in time');
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: demo.url, quotaSize: 1 });
  // The browser checks the quota again only every half minute.
  await expect(async () => {
    await composer(page).press('.');
    await expect(page.getByText('This device’s storage is full.')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await button(dialog(page), 'Post').click();
  const { username } = await currentUser(page);
  await expect
    .poll(() => postsOnServer(context, username))
    .toMatchObject([{ content: expect.stringMatching(/^Typed in time\.+$/) }]);
  await button(page, /^Account/).click();
  await expect(page.getByRole('menuitem', { name: 'Back up wallet' })).toBeVisible();
});

test('with storage erased while it is open, the page works and says so', { tag: '@slow' }, async ({
  page,
  context,
  demo,
}) => {
  await openContest(page);
  await signIn(page);
  await untilWorkerControls(page);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.clearDataForOrigin', {
    origin: demo.url,
    storageTypes: 'indexeddb',
  });
  await tab(page, 'Feed').click();
  await expect(page.getByText('This site’s storage was cleared.')).toBeVisible();
  await expect(button(page, /^Account/)).toBeVisible();
  await expectItWorksOnline(page);

  // A script or the browser's tools delete one database at a time, which is told apart differently.
  const { id } = await currentUser(page);
  const checkedIn = page.waitForResponse('**/api/profile/home/auth/user/');
  await page.evaluate((name) => void indexedDB.deleteDatabase(name), `buildstake-${id}`);
  await expect
    .poll(() => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name)))
    .toContain(`buildstake-${id}`);
  await checkedIn;
  await expect(button(page, /^Account/)).toBeVisible();
  await expectItWorksOnline(page);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1' });

  test('installing is explained, and a browser’s own offer becomes a button', async ({ page }) => {
    await openContest(page);
    await button(page, /^Sync/).click();
    await expect(dialog(page)).toContainText('Tap Share, then Add to Home Screen.');
    await page.evaluate(() => {
      const prompt = () => window.dispatchEvent(new Event('appinstalled'));
      window.dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(page, 'Install the app').click();
    await expect(dialog(page)).toContainText('Buildstake is installed on this device.');
  });
});
