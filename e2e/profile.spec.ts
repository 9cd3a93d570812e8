import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { link, post } from './support/builder.ts';
import {
  button,
  currentUser,
  dialog,
  openContest,
  signIn,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

const part = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

test.use({ serviceWorkers: 'allow' });

test('a profile is edited in place, hides a module, and opens offline', { tag: '@slow' }, async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  await openContest(page);
  await signIn(page);
  const { username: generated } = await currentUser(page);
  const username = `${generated}-x`;
  await page.goto(`/u/${generated}`);

  await button(page, 'Edit profile').click();
  await dialog(page).getByLabel('Nickname').fill('Ada <Quill>');
  await dialog(page).getByLabel('Username').fill('@MiraOK');
  const create = { width: 600, height: 400, channels: 3, background: 'teal' } as const;
  const buffer = await sharp({ create }).png().toBuffer();
  const chooser = page.waitForEvent('filechooser');
  await button(page, 'Choose avatar').click();
  await (await chooser).setFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await expect(page.getByRole('img', { name: 'Your avatar' })).toBeVisible();
  await button(page, 'Save profile').click();
  await expect(dialog(page).getByRole('alert')).toHaveText('@miraok is taken.');
  await dialog(page).getByLabel('Username').fill(username);
  await button(page, 'Save profile').click();
  await expect(page).toHaveURL(`/u/${username}`);
  await expect(page.getByRole('heading', { name: 'Ada <Quill>' })).toBeVisible();

  await button(page, 'Add: About').click();
  await page.getByLabel('About you').fill('I weave looms.');
  await button(part(page, 'About'), 'Save').click();
  await button(page, 'Add: Skills').click();
  for (const skill of ['Solidity', 'Juggling']) {
    await page.getByLabel('Skill', { exact: true }).fill(skill);
    await page.keyboard.press('Enter');
    await expect(button(page, `Remove ${skill}`)).toBeVisible();
  }
  await button(page, 'Remove Juggling').click();
  await expect(button(page, 'Remove Juggling')).toBeHidden();
  await button(page, 'Close: Skills').click();
  await button(page, 'Add: Experience').click();
  await page.getByLabel('Role').fill('Weaver');
  await page.getByLabel('From year').fill('soon');
  await button(page, 'Add position').click();
  await expect(part(page, 'Experience').getByRole('alert')).toHaveText(
    'Enter a year, such as 2024.',
  );
  await page.getByLabel('From year').fill('2021');
  await button(page, 'Add position').click();
  await button(page, 'Change Weaver').click();
  await page.getByLabel('Organisation').fill('The Mill');
  await button(page, 'Save position').click();
  await expect(part(page, 'Experience')).toContainText('The Mill · 2021–now');
  await button(page, 'Add: Links').click();
  await page.getByLabel('Address').fill('example.org/ada');
  await button(page, 'Add link').click();
  await expect(link(page, 'example.org/ada')).toHaveAttribute('href', 'https://example.org/ada');

  await button(page, 'Choose modules').click();
  await dialog(page).getByRole('switch', { name: 'Links' }).click();
  await button(dialog(page), 'Save').click();
  await expect(part(page, 'Links')).toContainText('Only you see this');

  const other = await (await browser.newContext({ baseURL })).newPage();
  const served = await (await other.goto(`/u/${username}`))?.text();
  expect(served).toContain(`<meta property="og:title" content="Ada &lt;Quill&gt; (@${username})">`);
  await expect(part(other, 'Skills')).toHaveText('SkillsSolidity');
  await expect(part(other, 'Links')).toBeHidden();
  await expect(part(other, 'Education')).toBeHidden();
  await button(other, 'Follow Ada <Quill>').click();
  await button(other, /Use a practice wallet/).click();
  await expect(button(other, '1 follower')).toBeVisible();
  const { nickname: follower } = await currentUser(other);
  await expect(button(other, 'Sync: Synced')).toBeVisible();

  await button(page, 'People').click();
  await expect(page.getByRole('list', { name: 'Followers' })).toContainText(follower);
  await button(page, 'Visitors').click();
  await expect(page.getByText('No named visitors yet')).toBeVisible();
  await other.goto('/dashboard');
  const naming = other.getByRole('switch', { name: 'Show my name to people I visit' });
  await naming.click();
  await expect(naming).toBeChecked();
  const visited = other.waitForResponse(/\/visitors\/$/);
  await other.goto(`/u/${generated}?tab=activity`);
  await expect(other).toHaveURL(`/u/${username}?tab=activity`);
  await visited;
  await page.reload();
  await expect(page.getByRole('list', { name: 'Visitors' })).toContainText(follower);
  await button(page, 'Similar').click();
  await expect(part(page, 'Similar people')).toContainText('Solidity');
  await other.context().close();

  await untilWorkerControls(page);
  await button(page, 'Activity').click();
  await expect(part(page, 'Footprints')).toContainText('Made an account');
  await context.setOffline(true);
  await page.reload();
  await expect(part(page, 'Footprints')).toContainText('Made an account');
  await button(page, 'Profile').click();
  await expect(part(page, 'About')).toContainText('I weave looms.');
  await expect(page.getByRole('main').locator('header img')).toHaveJSProperty('naturalWidth', 256);
  await button(page, 'Edit: Skills').click();
  await page.getByLabel('Skill', { exact: true }).fill('Patience');
  await expect(button(page, 'Add skill')).toBeDisabled();
  await expect(button(page, 'Add skill')).toHaveAccessibleDescription(/needs a connection/);
  await expect(page.getByLabel('Skill', { exact: true })).toHaveValue('Patience');
});

test('a deleted person stays gone offline', { tag: '@slow' }, async ({
  page,
  context,
  browser,
  baseURL,
}) => {
  const owner = await browser.newPage({ baseURL });
  await openContest(owner);
  await signIn(owner);
  const { username, nickname } = await currentUser(owner);
  await post(owner, '/api/posts', { content: `Soon gone, says ${username}` });
  await page.goto(`/u/${username}/buildstake_posts`);
  await expect(page.getByText('Soon gone')).toBeVisible();
  await page.goto(`/u/${username}`);
  await expect(page.getByRole('heading', { name: nickname })).toBeVisible();
  await untilWorkerControls(page);

  await owner.request.delete('/api/passport/user/delete/', { data: { username } });
  await owner.close();
  await expect(page.getByText('No such person')).toBeVisible();
  await expect.poll(() => page.evaluate(cachedText)).not.toContain(nickname);
  await context.setOffline(true);
  await page.reload();
  await expect(page.getByText('Could not load this')).toBeVisible();
  await expect(page.getByText(nickname)).toBeHidden();
});

function cachedText() {
  return new Promise((resolve) => {
    const opening = indexedDB.open('buildstake-visitor');
    opening.onsuccess = () => {
      const rows = opening.result.transaction('entities').objectStore('entities').getAll();
      rows.onsuccess = () => resolve(JSON.stringify(rows.result));
      opening.result.close();
    };
  });
}
