import { get, link, post, whitelistedBuilder } from '../support/builder.ts';
import { button, currentUser, dialog, openContest, signIn, tab } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

test('tour: what was typed is kept, found and undone', { tag: '@slow' }, async ({ page, tour }) => {
  const labels = '/api/profile/users/labels/';
  const skills = async () => (await get(page, labels)).data.map(({ name }) => name).sort();
  await whitelistedBuilder(page);
  for (const name of ['Go', 'Rust', 'Zig']) await post(page, labels, { name });
  await page.goto('/?open_submit_modal=true');
  await button(dialog(page), 'New Project').click();
  await button(dialog(page), 'Blank project').click();
  await page.getByLabel('Project name').fill('Loom');
  await button(dialog(page), 'Next').click();
  await expect(page.getByLabel('Brief intro')).toBeVisible();
  await page.goto('/?open_submit_modal=true');
  await tour.stop('submit-dialog draft', link(dialog(page), /Draft.*Loom/));

  await page.goto(`/u/${(await currentUser(page)).username}`);
  await button(page, 'Add: About').click();
  await page.getByLabel('About you').fill('I weave.');
  await button(page, 'Edit profile').click();
  await page.getByLabel('Nickname').fill('Ada');
  await page.keyboard.press('Escape');
  await button(page, 'Edit: Skills').click();
  await button(page, 'Remove Go').dblclick({ delay: 100 });
  await tour.stop('profile removed', button(page, 'Undo removing Go'));
  expect(await skills()).toEqual(['Rust', 'Zig']);
  await button(page, 'Undo removing Go').click();
  await expect(button(page, 'Remove Go')).toBeVisible();
  expect(await skills()).toEqual(['Go', 'Rust', 'Zig']);

  // The drafts meet newer work, which a reload has already shown to the page.
  const data = { nickname: 'Ada Quill', location: 'Lima' };
  await page.request.patch('/api/profile/home/auth/user/', { data });
  await page.reload();
  await expect(page.getByLabel('About you')).toHaveValue('I weave.');
  await button(page, /^Sync/).click();
  const drafts = page.getByRole('list', { name: 'Your drafts' }).getByRole('listitem');
  await expect(drafts).toHaveText([/Your profileAda/, /About youI weave/, /Loom/]);
  await tour.stop('sync-dialog drafts', drafts);
  await link(drafts.first(), 'Open').click();
  await expect(page.getByLabel('Location')).toHaveValue('Lima');
  await expect(page.getByLabel('Nickname')).toHaveValue('Ada');
  await button(page, 'Save profile').click();
  await expect(page.getByRole('region', { name: 'Changed elsewhere' })).toContainText('Ada Quill');
  await button(page, 'Discard changes').click();
  await expect(page.getByLabel('Nickname')).toHaveValue('Ada Quill');
});

test('tour: a program is added once, and read whole', { tag: '@slow' }, async ({ page, tour }) => {
  await openContest(page);
  await signIn(page, /Sample organiser/);
  await page.goto('/admin');
  const title = page.getByRole('textbox', { name: 'Title', exact: true });
  await title.fill('Winter Games');
  await page.getByRole('navigation', { name: 'Console' }).getByText('Programs').click();
  await button(page, 'Add program').click();
  await dialog(page).getByLabel('Title').fill('Night class');
  await dialog(page).getByLabel('Description').fill('Bring:\na laptop\na lamp\ntea');
  await dialog(page).getByLabel('Start').fill('2020-01-01T10:00');
  await dialog(page).getByLabel('Link').fill('example.org');
  const loseReply = async (route) => route.fetch().then(() => route.abort());
  await page.route('**/api/admin/programs', loseReply, { times: 1 });
  await button(dialog(page), 'Save').click();
  await expect(dialog(page).getByRole('alert')).toBeVisible();

  await page.reload();
  await button(page, 'Add program').click();
  await expect(dialog(page).getByLabel('Title')).toHaveValue('Night class');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toBeHidden();
  const { data } = await get(page, '/api/admin/programs');
  expect(data.filter((program) => program.title === 'Night class')).toHaveLength(1);
  await page.getByRole('navigation', { name: 'Console' }).getByText('Campaign').click();
  await expect(title).toHaveValue('Winter Games');
  await button(page, /^Sync/).click();
  await expect(dialog(page)).toContainText('1 draft on this device.');

  await openContest(page);
  await tab(page, 'Programs').click();
  const cards = page.getByRole('list', { name: 'Programs' }).getByRole('listitem');
  await expect(cards.first()).toContainText('Open Office Hours');
  await expect(cards.first()).not.toContainText('Past');
  await expect(cards.last()).toContainText(/Night class.*Past/);
  await button(page, 'Show more of Night class').click();
  await tour.stop('contest programs whole', button(page, 'Show less of Night class'));
});
