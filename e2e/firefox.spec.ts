import { postIdOf } from '#domain/feed/post.ts';
import { test } from './support/firefox.ts';
import { expect as quickly } from './support/test.ts';

// Only the back-off timer notices that a cut line is mended, and it waits up to 30 s.
const expect = quickly.configure({ timeout: 60_000 });

test.use({ ownDemo: true });

test('in Firefox, what was saved works offline and each change arrives once', {
  tag: '@slow',
}, async ({ firefox: page, line, demo }) => {
  test.setTimeout(300_000);
  const click = (selector: string) => page.locator(selector).click();
  const press = (text: string, within = '') => click(`${within} button::-p-text(${text})`);
  const textsOf = (selector: string) =>
    page.$$eval(selector, (all) => all.map((element) => element.textContent));
  const shows = (text: string, selector = 'body') =>
    expect.poll(async () => (await textsOf(selector)).join()).toContain(text);
  const read = async (path: string) => (await fetch(demo.url + path)).json();
  const names = () => textsOf('[aria-label=Builders] a');
  const announced = '[role=status][aria-label=Connection]';

  const { user_directory_uuid } = await read('/api/contests/current');
  const directory = `/api/event/events-all/${user_directory_uuid}/users/`;
  const found = (await read(`${directory}?search=É&order_by=user_state__est_apy`)).data.map(
    (row) => row.user_card,
  );
  const [builder] = found;

  await test.step('a visitor signs in and saves the contest', async () => {
    await page.goto(demo.url);
    await page.waitForFunction(() => location.hash === '#builders');
    expect(await page.evaluate(() => 'sync' in ServiceWorkerRegistration.prototype)).toBe(false);
    await press('Sign in', 'header');
    await press('Use a practice wallet');
    await page.waitForSelector('[aria-label^="Account:"]');
    await page.waitForSelector('[role=dialog]', { hidden: true });
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    await click('[aria-label^="Sync:"]');
    await press('Save for offline');
    await expect
      .poll(() => textsOf('[role=dialog]'))
      .toEqual([expect.stringMatching(/\d+ builders and \d+ projects saved/)]);
    await page.keyboard.press('Escape');
    await click('#tab-feed');
    await page.waitForSelector('article');
    await click('#tab-builders');
  });
  const { username } = await page.evaluate(async () =>
    (await fetch('/api/profile/home/auth/user/')).json(),
  );

  await test.step('offline, a reload still browses, searches and sorts', async () => {
    line.cut();
    await page.reload();
    await shows('No connection.', announced);
    await expect.poll(names).toHaveLength(10);
    await click('#tab-projects');
    await page.waitForSelector('[aria-label=Projects] li');
    await click('#tab-builders');
    await page.locator('[aria-label="Sort builders"]').fill('user_state__est_apy');
    await page.type('[aria-label="Search builders"]', 'É');
    await expect.poll(names).toEqual(found.map(({ nickname }) => nickname));
  });

  const liked = await test.step('a follow, a like and a post outlast a reload', async () => {
    await click(`[aria-label="Follow ${builder.nickname}"]`);
    await shows('1 change waiting', announced);
    await click('#tab-feed');
    await click('article [aria-label^="Like,"]');
    await shows('2 changes waiting', announced);
    const link = await page.$eval(
      'article:has([aria-pressed=true]) a[href*="/posts/"]',
      (a) => a.pathname,
    );
    await press('on your mind?');
    await page.waitForSelector('[role=dialog] textarea:focus');
    await page.keyboard.type('Written in Firefox');
    await press('Post', '[role=dialog]');
    await shows('3 changes waiting', announced);
    await page.reload();
    await shows('No connection. 3 changes waiting.', announced);
    await shows('Written in Firefox', 'article');
    await press('Trending');
    await page.waitForSelector('article [aria-pressed=true]');
    return postIdOf(link.split('/').at(-1));
  });

  await test.step('back online, the page sends each of them once', async () => {
    const { like_cnt } = await read(`/api/posts/${liked}`);
    const before = line.carried.length;
    line.mend();
    await shows('Back online. Everything is synced.', announced);
    const writes = line.carried.slice(before).filter((sent) => !/^GET|json-rpc/.test(sent));
    expect(writes.toSorted()).toEqual([
      'POST /api/posts',
      `POST /api/posts/${liked}/like`,
      `POST /api/profile/users/${builder.user_id}/follow`,
    ]);
    expect((await read(`/api/posts?username=${username}`)).data).toMatchObject([
      { content: 'Written in Firefox' },
    ]);
    expect((await read(`/api/posts/${liked}`)).like_cnt).toBe(like_cnt + 1);
    const profile = await read(`/api/profile/users/${builder.user_id}/profile/summary/`);
    expect(profile.followers).toBe(builder.followers + 1);
  });
});
