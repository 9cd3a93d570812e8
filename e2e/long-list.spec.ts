import { link } from './support/builder.ts';
import { saveManyBuilders, scrollUntil } from './support/saved-builders.ts';
import { builderRows, firstBuilders, openContest, untilWorkerControls } from './support/screen.ts';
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
