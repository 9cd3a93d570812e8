import {
  button,
  chooseFromAccountMenu,
  dialog,
  openContest,
  signIn,
  untilSignedOut,
  untilWorkerControls,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test.use({ serviceWorkers: 'allow' });

test('tour: a judge is invited, scores with no network, and is seen in the console', {
  tag: '@slow',
}, async ({ page, context, browser, baseURL, tour }) => {
  const office = await (await browser.newContext({ baseURL })).newPage();
  const judges = office.getByRole('region', { name: 'Judges' });
  const row = judges.getByRole('listitem').filter({ hasText: 'Ada Quill' });
  await openContest(office);
  await signIn(office, /Sample organiser/);
  await office.goto('/admin/judging');
  await button(judges, 'Invite').click();
  await office.getByLabel('Name', { exact: true }).fill('Ada Quill');
  await button(dialog(office), 'Invite').click();
  const link = await row.locator('code').innerText();
  await button(judges, 'Deal').click();
  await office.getByLabel('Even out the loads').check();
  await button(dialog(office), 'Deal').click();
  await expect(row.getByRole('progressbar')).toBeVisible();

  await page.goto(link);
  await tour.stop('judgeLink', page.getByRole('heading', { name: /^Ada Quill, you are invited/ }));
  await button(page, 'Start judging').click();
  await tour.stop('judging', page.getByText('You can judge offline.'));
  await untilWorkerControls(page);

  // As if other pictures had pushed theirs out.
  await page.evaluate(() => Promise.all(['covers', 'uploads'].map((name) => caches.delete(name))));
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  await context.setOffline(true);
  await page.reload();
  await page
    .getByRole('link', { name: /To score/ })
    .last()
    .click();
  const form = page.getByRole('region', { name: 'Your review' });
  for (const name of ['Usefulness', 'Execution', 'Originality', 'Presentation']) {
    await form.getByRole('group', { name }).getByRole('radio', { name: '8' }).click();
  }
  await form.getByLabel('Comment').pressSequentially('Well made. ');
  await form.getByRole('switch').click();
  await form.getByLabel('Private note').fill('Ask about the tests');
  await expect(form.getByRole('switch')).toBeChecked();
  await expect(button(page, /7 changes waiting/)).toBeVisible();
  await page.reload();
  await expect(form.getByLabel('Private note')).toHaveValue('Ask about the tests');
  await expect(page.getByRole('region', { name: 'The week’s working' })).toBeVisible();
  await expect(page.getByText('It is not saved on this device.')).toBeHidden();
  await expect(page.locator('main header img')).not.toHaveJSProperty('naturalWidth', 0);
  await tour.stop('judgedProject', form.getByText('Scored 8.0'));
  const scored = page.url();
  await form.getByRole('link', { name: 'Next project' }).click();
  await button(form, 'Step back').click();
  await expect(form).toContainText('You stepped back');

  await context.setOffline(false);
  await expect(button(page, /changes? waiting/)).toBeHidden();
  await office.reload();
  await expect(row).toContainText('Stepped back from 1');
  await expect(row.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '1');

  // A second device.
  await chooseFromAccountMenu(office, 'Sign out');
  await untilSignedOut(office);
  await office.goto(link);
  await button(office, 'Start judging').click();
  await expect(office.getByRole('link', { name: /Scored 8.0/ })).toBeVisible();
  await office.goto(scored);
  await expect(office.getByLabel('Comment')).toHaveValue('Well made.');
  await office.context().close();

  await chooseFromAccountMenu(page, 'Sign out');
  await button(page.getByRole('banner'), 'Sign in').click();
  await button(dialog(page), /Sample judge/).click();
  await button(page, 'Start judging').click();
  await expect(page.getByRole('link', { name: /Scored/ })).toHaveCount(3);
  await chooseFromAccountMenu(page, 'Sign out');
  await signIn(page, /Sample organiser/);
  await page.goto('/admin/judging');
  await page
    .getByText(/^Fair score/)
    .first()
    .click();
  await tour.stop('consoleSection scores', page.getByText(/^For the team/));
});
