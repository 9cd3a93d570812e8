import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder, useCopy } from './support/demo.ts';
import {
  button,
  composer,
  currentUser,
  dialog,
  openContest,
  postsOnServer,
  signIn,
  toasts,
  untilWorkerControls,
  writePost,
} from './support/screen.ts';
import { test as base, expect, WHOLE_BROWSER } from './support/test.ts';

/** The demo on a copy of the build, inside the project so that it finds its packages. */
const test = base.extend({
  async dist({ browserName }, use) {
    await mkdir('.cache', { recursive: true });
    const folder = await mkdtemp(join('.cache', browserName));
    await cp('dist', join(folder, 'dist'), { recursive: true });
    await use(join(folder, 'dist'));
    await removeFolder(folder);
  },
  demo: ({ dist }, use) => useCopy(use, { dist }),
});

/** Every script gets a new name and the old ones are gone, as after a real release. */
async function release(dist: string) {
  const page = join(dist, 'page');
  const scripts = (await readdir(join(page, 'assets'))).filter((name) => name.endsWith('.js'));
  const renamed = (text: string) =>
    scripts.reduce((all, name) => all.replaceAll(name, name.replace('.js', '-v2.js')), text);
  for (const file of [...scripts.map((name) => `assets/${name}`), 'index.html', 'sw.js']) {
    const text = renamed(await readFile(join(page, file), 'utf8'));
    await rm(join(page, file));
    await writeFile(join(page, renamed(file)), text.replace(/(revision"?:["`])/g, '$1v2'));
  }
}

/**
 * Takes the lock that posts are sent under, until the tab closes. Intercepting them would not do:
 * it can miss a request made while a page unloads or one worker replaces another.
 */
function holdPostsBack(page, userId: string) {
  return page.evaluate(
    (name) =>
      new Promise(
        (held) => void navigator.locks.request(name, () => new Promise(() => held(null))),
      ),
    `buildstake-${userId}:drain:posts`,
  );
}

const isUpdated = (page) => page.evaluate(() => !!document.querySelector('script[src*="-v2"]'));

test.use(WHOLE_BROWSER);

test('an update is offered, not forced, and loses nothing in two tabs', { tag: '@slow' }, async ({
  page,
  context,
  dist,
}) => {
  await openContest(page);
  await signIn(page);
  await untilWorkerControls(page);
  const { id, username } = await currentUser(page);
  const busy = await context.newPage();
  await busy.goto('/#feed');
  await holdPostsBack(busy, id);
  await writePost(page, 'Across the update');
  await button(busy, "What's on your mind?").click();
  await composer(busy).fill('Half a thought');

  await release(dist);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(toasts(page)).toContainText('A new version is ready.');
  expect(await isUpdated(page)).toBe(false);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await isUpdated(page)).toBe(true);
  await expect(button(page, 'Draft Half a thought')).toBeVisible();

  await expect(composer(busy)).toHaveValue('Half a thought');
  await busy.keyboard.press('Escape');
  await expect(dialog(busy)).toBeHidden();
  await button(busy, 'Sync: 1 change waiting').click();
  await expect(dialog(busy)).toContainText('Across the update');
  expect(await isUpdated(busy)).toBe(false);
  expect(await postsOnServer(context, username)).toEqual([]);

  await busy.close();
  await page.reload();
  await expect.poll(() => postsOnServer(context, username)).toHaveLength(1);
});
