import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { createProject, get, post } from '../support/builder.ts';
import { button, currentUser, dialog, openContest, signIn } from '../support/screen.ts';
import { expect } from '../support/test.ts';
import { test } from '../support/tour.ts';

const clash = (page: Page) => page.getByRole('region', { name: 'Changed elsewhere' });
const sides = (page: Page, name: string) => clash(page).getByRole('group', { name, exact: true });
const keepMine = (page: Page, name: string) => button(sides(page, name), 'Keep yours').click();
const takeSaved = (page: Page, name: string) =>
  button(sides(page, name), 'Use the saved one').click();

const png = (background: string) =>
  sharp({ create: { width: 320, height: 200, channels: 3, background } })
    .png()
    .toBuffer();

async function elsewhere(page: Page, path: string, data: object) {
  const reply = await page.request.patch(path, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
}

async function uploaded(page: Page): Promise<string> {
  return (await post(page, '/api/uploads', await png('teal'))).id;
}

async function choosePicture(page: Page, name: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, name).click();
  await (await chooser).setFiles({
    name: 'a.png',
    mimeType: 'image/png',
    buffer: await png('plum'),
  });
}

test('tour: an old draft of a project meets newer work', { tag: '@slow' }, async ({
  page,
  tour,
}) => {
  await openContest(page);
  await signIn(page);
  const { id } = await createProject(page, 'Rota', [], { introduction: 'Shifts.' });
  await page.goto('/projects/rota/edit');
  await page.getByLabel('Brief intro').fill('Shifts for co-ops.');
  await choosePicture(page, 'Choose an image');
  await expect(page.getByRole('img', { name: 'The cover' })).toBeVisible();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(button(page, 'Continue editing')).toBeVisible();
  const cover_image_id = await uploaded(page);
  const newer = {
    introduction: 'Shifts, paid by the hour.',
    cover_image_id,
    teammates: ['miraok'],
  };
  await elsewhere(page, `/api/my-projects/${id}`, newer);

  await page.goto('/projects/rota/edit');
  await expect(page.getByLabel('Teammates')).toHaveValue('@miraok');
  await button(page, 'Save').click();
  await expect(clash(page)).toBeFocused();
  await expect(sides(page, 'Brief intro')).toContainText(/for co-ops.*paid by the hour/);
  await tour.stop('editProject clash', sides(page, 'Cover').locator('img').nth(1));
  await keepMine(page, 'Brief intro');
  await takeSaved(page, 'Cover');
  await expect(clash(page)).toContainText('Nothing is saved yet');
  await button(page, 'Save').click();
  await expect(page).toHaveURL('/projects/rota');
  expect(await get(page, '/api/projects/rota')).toMatchObject({
    introduction: 'Shifts for co-ops.',
    cover_image_id,
    invited: [{ username: 'miraok' }],
  });
});

test('tour: a profile’s forms meet newer work', { tag: '@slow' }, async ({ page, tour }) => {
  await openContest(page);
  await signIn(page);
  const positions = '/api/profile/resume/positions/';
  const { id } = await post(page, positions, { title: 'Weaver' });
  await page.goto(`/u/${(await currentUser(page)).username}`);

  await button(page, 'Edit profile').click();
  await page.getByLabel('Nickname').fill('Ada');
  await choosePicture(page, 'Choose avatar');
  await expect(page.getByRole('img', { name: 'Your avatar' })).toBeVisible();
  const newer = { nickname: 'Ada Quill', location: 'Lima', avatar: await uploaded(page) };
  await elsewhere(page, '/api/profile/home/auth/user/', newer);
  const { avatar } = await currentUser(page);
  await button(page, 'Save profile').click();
  await tour.stop('edit-dialog clash', clash(page));
  await takeSaved(page, 'Nickname');
  await keepMine(page, 'Avatar');
  await expect(page.getByLabel('Nickname')).toHaveValue('Ada Quill');
  await button(page, 'Save profile').click();
  await expect(dialog(page)).toBeHidden();
  const saved = await currentUser(page);
  expect(saved).toMatchObject({ nickname: 'Ada Quill', location: 'Lima' });
  expect(saved.avatar).not.toBe(avatar);

  await button(page, 'Add: About').click();
  await page.getByLabel('About you').fill('I weave.');
  await elsewhere(page, '/api/profile/home/resume/basic-info/', { about: 'I spin.' });
  await button(page, 'Save').click();
  await keepMine(page, 'About you');
  await button(page, 'Save').click();
  await expect(button(page, 'Edit: About')).toBeVisible();
  await expect(page.getByText('I weave.')).toBeVisible();

  await button(page, 'Edit: Experience').click();
  await button(page, 'Change Weaver').click();
  await page.getByLabel('Organisation').fill('The Mill');
  await elsewhere(page, `${positions}${id}/`, { company: 'The Loft', start: '2021' });
  await button(page, 'Save position').click();
  await keepMine(page, 'Organisation');
  await button(page, 'Save position').click();
  await expect(page.getByText('The Mill · 2021–now')).toBeVisible();
});

test('tour: two organisers edit the same thing', { tag: '@slow' }, async ({ page, tour }) => {
  await openContest(page);
  await signIn(page, /Sample organiser/);
  await page.goto('/admin');
  const title = page.getByRole('textbox', { name: 'Title', exact: true });
  await title.fill('Winter Games');
  await elsewhere(page, '/api/admin/campaign', { title: 'Spring Jam' });
  await button(page, 'Save').click();
  await tour.stop('console clash', clash(page));
  await keepMine(page, 'Title');
  await button(page, 'Save').click();
  await expect(page.getByRole('link', { name: 'Winter Games' }).first()).toBeVisible();

  const latest = async () => (await get(page, '/api/admin/programs')).data[0];
  const { id, start } = await latest();
  await page.getByRole('navigation', { name: 'Console' }).getByText('Programs').click();
  await button(page, 'Edit').first().click();
  await dialog(page).getByLabel('Description').fill('Bring a laptop.');
  const file = { name: 'a.png', mimeType: 'image/png', buffer: await png('plum') };
  await dialog(page).getByLabel('Image').setInputFiles(file);
  const newer = { title: 'Night class', image_id: await uploaded(page) };
  await elsewhere(page, `/api/admin/programs/${id}`, { ...newer, description: 'Bring tea.' });
  await button(dialog(page), 'Save').click();
  await tour.stop('form-dialog clash', clash(page));
  await keepMine(page, 'Description');
  await takeSaved(page, 'Image');
  await button(dialog(page), 'Save').click();
  await expect(dialog(page)).toBeHidden();
  expect(await latest()).toMatchObject({ ...newer, start, description: 'Bring a laptop.' });
});
