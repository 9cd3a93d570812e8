import { post } from '../support/builder.ts';
import {
  button,
  chooseFromAccountMenu,
  dialog,
  openContest,
  signIn,
  tab,
} from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

/** The console's forms share one dialog. These have every kind of field between them. */
const FORMS = {
  Season: 'Extend…',
  Programs: 'Add program',
  'Tags and topics': 'Add tag',
  People: 'Ban',
  Invitations: 'Issue a code',
  Projects: 'Release repo',
  Judging: 'Invite',
  Results: 'End the contest',
};

test('tour: the console', { tag: '@slow' }, async ({ page, tour }) => {
  const sections = page.getByRole('navigation', { name: 'Console' }).getByRole('link');
  await openContest(page);
  await signIn(page, /Sample organiser/);
  await tab(page, 'Feed').click();
  await button(page, 'Hide post').first().click();
  await page.getByLabel('Reason').fill('Off topic');
  await button(dialog(page), 'Hide').click();
  await expect(dialog(page)).toBeHidden();
  await post(page, '/api/admin/invitations', { note: 'The night class', max_uses: 20 });
  await post(page, '/api/admin/switches/invite_only', { on: true });

  await chooseFromAccountMenu(page, 'Console');
  await page.getByLabel('Chat link').fill('not a link');
  await button(page, 'Save').click();
  await tour.stop('console refused', page.getByRole('alert'));
  await button(page, 'Discard').click();
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
  for (const section of await sections.all()) {
    const name = await section.innerText();
    await section.click();
    await tour.stop(`consoleSection ${name}`, section.and(page.locator('[aria-current]')));
    if (name === 'Worth a look') {
      for (const evidence of await page.getByText(/^Evidence/).all()) await evidence.click();
      await tour.stop('consoleSection evidence', page.getByRole('list', { name: 'Evidence' }));
    }
    if (name === 'Health') {
      await tour.dialog(button(page, 'Change the operator'), () =>
        tour.stop('operator-dialog', page.getByLabel('New operator')),
      );
    }
    if (!FORMS[name]) continue;
    await tour.dialog(button(page, FORMS[name]).first(), () =>
      tour.stop(`form-dialog ${name}`, dialog(page)),
    );
    if (name === 'People') {
      await page.getByRole('region', { name }).getByRole('link').last().click();
      await tour.stop('consolePerson', page.getByRole('region', { name: 'History' }));
    }
  }

  await chooseFromAccountMenu(page, 'Sign out');
  await expect(page.getByText('For organisers only')).toBeVisible();
  await openContest(page);
  await signIn(page);
  await tour.dialog(button(page, 'Join whitelist'), () =>
    tour.stop('invited-only', page.getByLabel('Invitation code')),
  );
});
