import { get, link, projectCards } from './support/builder.ts';
import { button, dialog, openContest, tab, untilWorkerControls } from './support/screen.ts';
import { expect, test } from './support/test.ts';

const titles = (page) => projectCards(page).getByRole('link');

test.use({ serviceWorkers: 'allow' });

test('projects are sorted, filtered and searched, online and off', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  const listed = async (query) => (await get(page, `/api/submissions?page_size=100&${query}`)).data;
  const expectListed = (projects) =>
    expect
      .poll(async () => (await titles(page).allInnerTexts()).slice(0, 10))
      .toEqual(projects.slice(0, 10).map(({ title }) => title));
  await openContest(page);
  await expect(
    page.getByRole('region', { name: 'Trending Projects' }).getByRole('link'),
  ).toHaveCount(2);
  await tab(page, 'Projects').click();
  const recommended = await listed('');
  await expectListed(recommended);
  for (const [at, { repos }] of recommended.slice(0, 10).entries()) {
    const badge = projectCards(page).nth(at).getByRole('img', { name: 'Stars' });
    await expect(badge).toHaveCount(repos[0].stargazers_count >= 100 ? 1 : 0);
  }
  await page.getByLabel('Sort projects').selectOption('Descending Total Staked');
  await expectListed(await listed('order_by=-total_stake'));

  await untilWorkerControls(page);
  await button(page, /^Sync/).click();
  await button(page, 'Save for offline').click();
  await expect(dialog(page)).toContainText(`${recommended.length} projects saved just now.`);
  await page.keyboard.press('Escape');
  const last = recommended.at(-1);
  const inTrack = await listed(`order_by=project_apr&track_id=${last.track.id}`);

  await context.setOffline(true);
  const logged = page.waitForEvent('console', (line) => line.text().includes('submissions could'));
  await page.reload();
  expect((await logged).type()).toBe('warning');
  await page.getByLabel('Sort projects').selectOption('Ascending APR');
  await button(page, `${last.track.title} ${inTrack.length}`).click();
  await expectListed(inTrack);
  await page.getByLabel('Search projects').fill(last.title.toUpperCase());
  await expect(titles(page)).toHaveText([last.title]);
  await expect(projectCards(page).locator('img')).not.toHaveJSProperty('naturalWidth', 0);
  await link(page, last.title).first().click();
  await expect(page.getByRole('heading', { name: last.title })).toBeVisible();

  await context.setOffline(false);
  await page.goto(`/projects/${last.project_name}?type=stake`);
  await button(page, /Sample scout/).click();
  await expect(dialog(page)).toContainText(`Stake on ${last.title}`);
});
