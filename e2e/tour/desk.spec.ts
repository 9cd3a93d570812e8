import type { Page } from '@playwright/test';
import { get, link } from '../support/builder.ts';
import { button, dialog, openContest, posts, signIn, toasts } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

const NEWS = 'Demo Day moves to the main hall';
const banner = (page: Page) =>
  page.getByRole('complementary', { name: 'Announcement' }).getByRole('link');
const pins = (page: Page) =>
  page.getByRole('list', { name: 'Pinned announcements' }).getByRole('listitem');
const row = (page: Page, text: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text }).first();
const section = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();

async function confirm(page: Page, action: string) {
  await button(dialog(page), action).click();
  await expect(dialog(page)).toBeHidden();
}

test('tour: an announcement, reports and the overview', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
  tour,
}) => {
  const other = await browser.newPage({ baseURL: demo.url });
  for (const each of [page, other]) await openContest(each);
  await signIn(other, /Sample scout/);

  await test.step('an announcement reaches an open tab, and moves nothing', async () => {
    await signIn(page, /Sample organiser/);
    await page.goto('/admin/announcements');
    await button(page, 'Announce').click();
    await page.getByLabel('Headline').fill(NEWS);
    await dialog(page).getByLabel('Text').fill('Same time, more seats.');
    const before = await other.getByRole('main').boundingBox();
    await confirm(page, 'Announce');
    await expect(banner(other)).toContainText(NEWS);
    expect((await other.getByRole('main').boundingBox())?.y).toBe(before?.y);
    await tour.stop('consoleSection announced', row(page, NEWS));
    await page.goto('/#feed');
    await expect(pins(page)).toHaveText([new RegExp(NEWS), /review clinic/]);
    await tour.stop('contest feed banner', banner(page));
    await banner(page).click();
    await expect(posts(page)).toContainText('Same time, more seats.');
    await link(page, 'Feed').click();
    await expect(pins(page)).toHaveCount(2);
    await expect(banner(page)).toBeHidden();
  });

  await test.step('dismissing it holds on the same person’s other device', async () => {
    const laptop = await browser.newPage({ baseURL: demo.url });
    await openContest(laptop);
    await expect(banner(laptop)).toBeVisible();
    await signIn(laptop, /Sample scout/);
    await expect(banner(laptop)).toBeVisible();
    await button(other, 'Dismiss announcement').click();
    for (const each of [other, laptop]) await expect(banner(each)).toBeHidden();
    await laptop.close();
  });

  await test.step('each kind of thing has its flag, and a report waits offline', async () => {
    async function report(kind: string) {
      await other.getByLabel('What is wrong?').selectOption('Spam or a scam');
      await other.getByLabel('Note').fill(`A doubtful ${kind}`);
      await confirm(other, 'Send report');
    }
    await other.goto('/projects/slowpost-chess');
    await button(other, 'Report project').click();
    await report('project');
    await other.goto('/u/bo');
    await button(other, 'Report person').click();
    await report('person');
    await other.goto('/#feed');
    await link(other, /^[2-9] comments/)
      .first()
      .click();
    await button(other, 'Report comment').first().click();
    await report('comment');

    await page.goto('/admin/reports');
    await expect(row(page, 'Slowpost Chess')).toContainText('3 reports');
    await other.context().setOffline(true);
    await button(other, 'Report post').click();
    await report('post');
    await expect(toasts(other)).toContainText('will be sent when you are back online');
    await other.context().setOffline(false);
    await expect(row(page, 'A doubtful post')).toBeVisible();
  });

  await test.step('the queue leads to hiding and banning', async () => {
    await page.getByText(/^3 reports/).click();
    await tour.stop('consoleSection reports', page.getByText('A doubtful project'));
    for (const [kind, action] of [
      ['comment', 'Remove'],
      ['post', 'Hide'],
      ['project', 'Ban project'],
      ['person', 'Ban'],
    ]) {
      await button(row(page, `A doubtful ${kind}`), action).click();
      await dialog(page).getByLabel('Reason').fill('Reported');
      await confirm(page, action);
      await expect(row(page, `A doubtful ${kind}`)).toBeHidden();
    }
    await expect(other.getByText('This post has been deleted.')).toBeVisible();
    await button(row(page, '@mihait'), 'Dismiss').click();
    await confirm(page, 'Dismiss');
    await expect(page.getByText('No report is waiting.')).toBeVisible();
    await button(page, 'Dealt with').click();
    await tour.stop('consoleSection reports dealt with', row(page, 'A doubtful post'));
  });

  await test.step('the overview reads as text', async () => {
    await section(page, 'Overview');
    const steps = page.getByRole('list', { name: 'Steps' }).getByRole('listitem');
    const { totals } = await get(page, '/api/admin/overview');
    await expect(steps.first()).toContainText(`Arrive${totals.arrive}`);
    await expect(steps.nth(4).getByRole('img')).toHaveAccessibleName(/^Join by day.*Most: 60 on/);
    await page.getByText('The figures by day').click();
    await tour.stop('consoleSection overview', page.getByRole('columnheader', { name: 'Submit' }));
  });

  await page.goto('/u/teolq');
  await tour.stop('profile reportable', button(page, 'Report person'));
  await tour.dialog(button(page, 'Report person'), () =>
    tour.step('report-dialog', 'Report this person'),
  );
});
