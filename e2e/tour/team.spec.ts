import { readFile } from 'node:fs/promises';
import { DAY } from '#domain/time.ts';
import { createProject, get, link, openSubmit, post } from '../support/builder.ts';
import { button, dialog, openContest, signIn, toasts } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test.use({ timezoneId: 'Europe/Berlin' });

test('tour: a team forms, edits together and changes hands', { tag: '@slow' }, async ({
  page,
  browser,
  baseURL,
  tour,
}) => {
  const mate = await browser.newPage({ baseURL });
  await openContest(mate);
  await signIn(mate, /Sample scout/);
  await openContest(page);
  await signIn(page, /Sample builder/);
  const team = page.getByRole('region', { name: 'Your team' });

  await page.goto('/my-staking/dashboard/build');
  await tour.stop('buildCenter invited', button(page, 'Decline'));
  await link(page, 'Clubpurse').click();
  await tour.stop('project invited', page.getByRole('region', { name: 'Your invitation' }));
  await button(page, 'Accept').click();
  await expect(page.getByRole('list', { name: 'Team' })).toContainText('@miraok');
  await button(team, 'Leave the team').click();
  await button(dialog(page), 'Leave').click();
  await expect(page.getByRole('list', { name: 'Team' })).not.toContainText('@miraok');
  await expect(link(page, 'Edit')).toBeHidden();

  await createProject(page, 'Rota');
  await page.goto('/projects/rota');
  const invite = page.getByLabel('Invite by username');
  await invite.fill('@InesV nobody-here');
  await button(team, 'Invite').click();
  await expect(invite).toHaveAccessibleDescription(/nobody-here/);
  await invite.fill('@InesV, teolq');
  await page.route('**/api/my-projects/*', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await button(team, 'Invite').click();
  await expect(team.getByRole('alert')).toBeVisible();
  await button(team, 'Invite').click();
  await expect(invite).toHaveValue('');
  await expect(team.getByText('Invited')).toHaveCount(2);

  await link(mate, /^Notifications/).click();
  await link(mate, /invited you to the team of Rota/).click();
  await button(mate, 'Accept').click();
  await tour.stop('project team', button(team, 'Hand over to @inesv'));
  await button(team, 'Remove @teolq').click();
  await button(dialog(page), 'Remove').click();
  await expect(team).not.toContainText('teolq');

  await link(page, 'Edit').click();
  await page.getByLabel('Brief intro').fill('Shifts for co-ops.');
  await link(mate, 'Edit').click();
  await expect(mate.getByLabel('Teammates')).not.toBeEditable();
  await mate.getByLabel('Brief intro').fill('Shifts, paid by the hour.');
  await mate.getByLabel('Tags').fill('Payroll');
  await button(mate, 'Save').click();
  await expect(page.getByLabel('Tags')).toHaveValue('Payroll');
  await button(page, 'Save').click();
  await expect(page.getByRole('region', { name: 'Changed elsewhere' })).toContainText(
    'by the hour',
  );
  await button(page, 'Keep yours').click();
  await button(page, 'Save').click();
  await expect(mate.getByRole('main')).toContainText('Shifts for co-ops.');

  await button(team, 'Hand over to @inesv').click();
  await button(dialog(page), 'Hand over').click();
  await tour.stop('project teammate', button(team, 'Leave the team'));
  await expect(button(mate, 'Hand over to @miraok')).toBeVisible();
  await mate.close();
});

test('tour: a deadline is set, passes, and lets one project in', { tag: '@slow' }, async ({
  page,
  browser,
  baseURL,
  tour,
}) => {
  const builder = await browser.newPage({ baseURL, timezoneId: 'Asia/Tokyo' });
  await openContest(builder);
  await signIn(builder, /Sample builder/);
  await createProject(builder, 'Rota');
  await openContest(page);
  await signIn(page, /Sample organiser/);
  const day = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);

  await page.goto('/admin/season');
  await button(page, 'Set the schedule…').click();
  await page.getByLabel('Submissions close').fill(`${day(2)}T12:00`);
  await page.getByLabel('Judging starts').fill(`${day(1)}T09:00`);
  await button(dialog(page), 'Save the schedule').click();
  await expect(page.getByLabel('Submissions close')).toHaveAccessibleDescription(/in order/);
  await tour.step('form-dialog schedule', 'Set the schedule');
  await page.getByLabel('Judging starts').fill(`${day(9)}T09:00`);
  await button(dialog(page), 'Save the schedule').click();
  await expect(toasts(page)).toContainText('Schedule saved.');
  const dates = page.getByRole('region', { name: 'Schedule' });
  await tour.stop('consoleSection schedule', dates.getByText(/12:00\sPM GMT\+[12]/));

  await expect(builder.getByRole('timer')).toHaveText(/^Submissions close in [12] days?, \d\d : /);
  await expect(builder.getByText(/[78]:00\sPM GMT\+9/)).toBeVisible();
  await openContest(page);
  await tour.stop('contest schedule', page.getByRole('timer'));
  const download = page.waitForEvent('download');
  await link(page, 'Add to calendar').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('SUMMARY:Judging starts');

  await openSubmit(builder);
  await dialog(builder).getByRole('radio', { name: 'Rota' }).check();
  await post(page, '/api/demo/advance', { seconds: (3 * DAY) / 1000 });
  await expect(dialog(builder)).toContainText('Submissions have closed.');
  await expect(button(dialog(builder), 'Submit')).toBeDisabled();
  await expect(page.getByRole('timer')).toHaveText(/^Judging starts in/);

  await page.goto('/admin/projects');
  const row = page.getByRole('listitem').filter({ hasText: 'Rota' });
  await button(row, 'Let in late').click();
  await dialog(page).getByLabel('Reason').fill('A power cut');
  await button(dialog(page), 'Let in late').click();
  await expect(button(dialog(builder), 'Submit')).toBeEnabled();
  expect(await get(page, '/api/projects/rota')).toMatchObject({ is_let_in_late: true });

  await builder.goto('/projects/wagebrook/edit');
  await expect(builder.getByText(/judges see the project as it stood/)).toBeVisible();
  await builder.close();
});
