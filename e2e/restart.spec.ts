import { expect, test } from '@playwright/test';
import { removeData } from '#tests/server/support/data.ts';
import { copyOfDemo, newFolder, removeFolder, startDemo } from './support/demo.ts';
import {
  button,
  currentUser,
  openContest,
  posts,
  postsOnServer,
  signIn,
  tab,
  untilWorkerControls,
  writePost,
} from './support/screen.ts';
import { WHOLE_BROWSER } from './support/test.ts';

test.use(WHOLE_BROWSER);

// The server is really stopped: a restarted browser wakes its worker before it can be set offline.
test('a browser restarted offline has its pages and its changes', { tag: '@slow' }, async ({
  playwright,
  launchOptions,
}) => {
  const [profile, data] = await Promise.all([newFolder(), copyOfDemo()]);
  let demo = await startDemo(data);
  const launch = () =>
    playwright.chromium.launchPersistentContext(profile, { ...launchOptions, baseURL: demo.url });
  let browser = await launch();
  try {
    const before = await browser.newPage();
    await openContest(before);
    await signIn(before);
    const { username } = await currentUser(before);
    await tab(before, 'Feed').click();
    await button(before, 'Latest').click();
    await expect(posts(before)).toHaveCount(10);
    await untilWorkerControls(before);
    await demo.stop();
    await writePost(before, 'Before the restart');
    await browser.close();

    browser = await launch();
    const after = await browser.newPage();
    await after.goto('/#feed');
    await button(after, 'Latest').click();
    await expect(posts(after)).toHaveCount(11);
    await expect(posts(after).first()).toContainText(/Before the restart.*Waiting to sync/);

    demo = await startDemo(data, { port: new URL(demo.url).port });
    await expect(button(after, 'Sync: Synced')).toBeVisible({ timeout: 60_000 });
    expect(await postsOnServer(browser, username)).toHaveLength(1);
  } finally {
    await Promise.all([browser.close(), demo.stop()]);
    await Promise.all([removeFolder(profile), removeData(data)]);
  }
});
