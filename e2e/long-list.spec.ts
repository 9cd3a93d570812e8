import { link } from './support/builder.ts';
import { saveManyBuilders, scrollUntil } from './support/saved-builders.ts';
import {
  builderRows,
  firstBuilders,
  openContest,
  posts,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('a long list draws only the rows nearby, and Back finds its place', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  await openContest(page);
  await untilWorkerControls(page);
  await saveManyBuilders(page, (await firstBuilders(page))[0], 1000);
  await context.setOffline(true);
  await page.reload();
  expect(await scrollUntil(page, 'saved400')).toBeLessThanOrEqual(120);

  const row = page.getByRole('link', { name: 'Saved 380', exact: true });
  await row.scrollIntoViewIfNeeded();
  const top = async () => Math.round((await row.boundingBox())?.y ?? Number.NaN);
  const before = await top();
  await row.click();
  await expect(page.getByRole('heading', { name: 'Saved 380' })).toBeVisible();
  await page.goBack();
  await expect.poll(top).toBe(before);

  await page.keyboard.press('Home');
  await expect(link(page, /^Saved 1$/)).toBeInViewport();
  await page.getByLabel('Search builders').fill('cafe 998');
  await expect(builderRows(page)).toHaveText([/Saved 998/]);
});

test.describe('a long feed', () => {
  test.use({ serviceWorkers: 'block' });

  test('draws only the posts nearby, and a reload finds its place', { tag: '@slow' }, async ({
    page,
  }) => {
    const { data, ...first } = await (await page.request.get('/api/posts/trending')).json();
    const postAt = (n: number) => ({
      ...data[0],
      id: crypto.randomUUID(),
      title: `Post ${n}`,
      content: 'A line.\n'.repeat(1 + (n % 3)),
      images: [],
      embeds: [],
    });
    const all = Array.from({ length: 5000 }, (_, n) => postAt(n));
    await page.route('**/api/posts/trending?*', (route) => {
      const query = new URL(route.request().url()).searchParams;
      const from = Number(query.get('cursor'));
      const to = from + Number(query.get('page_size'));
      const json = {
        ...first,
        data: all.slice(from, to),
        total: all.length,
        next_cursor: String(to),
      };
      return route.fulfill({ json, headers: { Viewer: 'visitor' } });
    });
    await page.goto('/#feed');
    const post = link(page, /^Post 200$/);
    await expect
      .poll(async () => (await post.count()) || page.evaluate(() => scrollBy(0, 1500)), {
        intervals: [50],
        timeout: 60_000,
      })
      .toBe(1);
    expect(await posts(page).count()).toBeLessThanOrEqual(120);

    await post.scrollIntoViewIfNeeded();
    const top = async () => Math.round((await post.boundingBox())?.y ?? Number.NaN);
    const before = await top();
    await page.reload();
    await expect.poll(top).toBe(before);
    await page.keyboard.press('Home');
    await expect(link(page, /^Post 0$/)).toBeAttached();
  });
});
