import { readFile } from 'node:fs/promises';
import { unzipSync } from 'fflate';
import { createProject, notices, post, whitelistedBuilder } from './support/builder.ts';
import { button, chooseFromAccountMenu, dialog, openContest, signIn } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true });

test('an organiser moves a lost wallet’s place, and removes a comment', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
}) => {
  test.setTimeout(120_000);
  async function signedIn(choice?: RegExp) {
    const other = await (await browser.newContext({ baseURL: demo.url })).newPage();
    await openContest(other);
    await signIn(other, choice);
    return other;
  }
  const login = await whitelistedBuilder(page);
  await createProject(page, 'Left behind');
  const fresh = await signedIn();
  const organiser = await signedIn(/Sample organiser/);
  async function confirm(action: string, reason: string) {
    await dialog(organiser).getByLabel('Reason').fill(reason);
    await button(dialog(organiser), action).click();
    await expect(dialog(organiser)).toBeHidden();
  }

  await fresh.context().addCookies([{ name: 'github_stand_in', value: login, url: demo.url }]);
  await chooseFromAccountMenu(fresh, 'Account settings');
  await button(fresh, 'Connect GitHub').click();
  await button(fresh, `Authorize as ${login}`).click();
  const request = fresh.getByRole('region', { name: 'Lost wallet' });
  await expect(request).toContainText('stay with the lost key');
  await request.getByLabel('What happened?').fill('My phone was stolen');
  await button(request, 'Ask to move my place').click();
  await expect(request).toContainText('You have asked');

  await organiser.goto('/admin/people');
  await expect(organiser.getByText('My phone was stolen')).toBeVisible();
  await button(organiser, 'Move the place').click();
  await confirm('Move the place', 'Checked by phone');
  await expect(notices(page)).toContainText(/Moved away.*Checked by phone/);
  await expect(fresh.getByRole('listitem', { name: 'GitHub' })).toContainText(login);
  await expect(request).toBeHidden();
  await button(notices(page), 'OK').click();
  await expect(notices(page)).not.toContainText('Checked by phone');

  const downloading = fresh.waitForEvent('download');
  await fresh.getByRole('link', { name: 'Download my data' }).click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  expect(String(Buffer.from(files['data/projects.owner_id.json']))).toContain('Left behind');

  const { id, slug, user } = await post(fresh, '/api/posts', { content: 'A new wallet' });
  for (const content of ['Scam one', 'Scam two'])
    await post(page, `/api/posts/${id}/comments`, { content });
  for (const each of [fresh, organiser]) await each.goto(`/u/${user.username}/posts/${slug}`);
  const comments = (each: typeof page) =>
    each.getByRole('list', { name: 'Comments' }).getByRole('listitem');
  await button(comments(fresh).filter({ hasText: 'Scam one' }), 'Delete comment').click();
  await button(dialog(fresh), 'Delete').click();
  await button(comments(organiser).filter({ hasText: 'Scam two' }), 'Remove comment').click();
  await confirm('Remove', 'A scam');
  await expect(comments(fresh)).toHaveCount(0);
  await expect(notices(page)).toContainText(/Removed a comment.*A scam/);
  for (const each of [fresh, organiser]) await each.context().close();
});
