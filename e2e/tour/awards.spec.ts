import { get, link, notices, post } from '../support/builder.ts';
import { button, dialog, openContest, signIn, tab } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test('tour: a split, an award and the winners', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
  tour,
}) => {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const row = (list: string, text: string) =>
    region(list).getByRole('listitem').filter({ hasText: text });
  async function confirm(action: string) {
    await button(dialog(page), action).click();
    await expect(dialog(page)).toBeHidden();
  }

  // The builder's tab stays open while the organiser works in another browser.
  const builder = await browser.newPage({ baseURL: demo.url });
  await openContest(builder);
  await signIn(builder, /Sample builder/);
  await builder.goto('/projects/wagebrook');
  await button(builder, 'Set the split').click();
  await builder.getByLabel('Parts for @miraok').fill('3');
  await button(dialog(builder), 'Save').click();
  await expect(builder.getByRole('region', { name: 'Split of awards' })).toContainText('75%');

  await openContest(page);
  await link(page, 'Awards').click();
  await tour.stop('winners offered', page.getByText('The winners will be announced here'));
  await signIn(page, /Sample organiser/);
  await page.goto('/admin/awards');
  await button(page, 'Add award').click();
  await dialog(page).getByLabel('Name').fill('Best demo');
  await dialog(page).getByLabel('Amount').fill('100');
  await dialog(page).getByLabel('Sponsor').fill('Acme');
  await confirm('Save');
  await button(row('Awards', 'Best demo'), 'Edit').click();
  await dialog(page).getByLabel('For').selectOption('Payments');
  await confirm('Save');
  await expect(row('Awards', 'Best demo')).toContainText('100 USDT · Payments · Acme');

  await page.getByLabel('Search those who can win').fill('wagebrook');
  await button(row('Who can win', 'Wagebrook'), 'Give award').click();
  await confirm('Give award');
  await expect(row('Awards', 'Grand prize')).toContainText('@miraok 3,750.00');
  await page.getByLabel('Search those who can win').clear();
  await button(page, 'Scouts').click();
  await button(row('Who can win', '@').first(), 'Give award').click();
  await dialog(page).getByLabel('Award', { exact: true }).selectOption('Sharpest scout');
  await confirm('Give award');
  await button(page, 'Projects').click();
  await tour.stop('consoleSection awards given', row('Who can win', 'Judges’ rank'));

  const announceAt = (winners_at: string | null) =>
    page.request.patch('/api/admin/schedule', { data: { winners_at }, failOnStatusCode: true });
  await announceAt((await get(page, '/api/contests/current')).ended_at);
  await button(page, 'Publish the winners').click();
  await button(dialog(page), 'Publish the winners').click();
  await expect(dialog(page)).toContainText('To publish sooner, move that date.');
  await announceAt(null);
  await confirm('Publish the winners');

  await expect(builder.getByRole('list', { name: 'Awards' })).toHaveText('Grand prize');
  await expect(builder.getByRole('region', { name: 'Shares of its awards' })).toContainText(
    '3,750.00 USDT',
  );
  await expect(notices(builder)).toContainText('You have earned a prize');
  await builder.close();

  await post(page, '/api/passport/logout/');
  await openContest(page);
  await signIn(page, /Sample builder/);
  await tab(page, 'Projects').click();
  await page.getByLabel('Search projects').fill('wagebrook');
  await tour.stop('contest winners published', page.getByRole('list', { name: 'Awards' }));
  await link(page, 'Winners').click();
  await tour.stop('winners published', page.getByText('Your awards come to 3,750.00 USDT'));
  await link(page, 'Wagebrook').click();
  await tour.stop('project awarded', region('From the judges'));
  await page.goto('/u/miraok');
  await expect(page.getByRole('list', { name: 'Awards' })).toHaveText('Grand prize');
  expect(await (await page.request.get('/winners')).text()).toContain('Grand prize: Wagebrook');
});
