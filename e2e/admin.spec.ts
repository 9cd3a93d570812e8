import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { post } from './support/builder.ts';
import {
  button,
  chooseFromAccountMenu,
  currentUser,
  dialog,
  figure,
  openContest,
  posts,
  postsOnServer,
  signIn,
  tab,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true });

const row = (page: Page, text: string) =>
  page.getByRole('main').getByRole('listitem').filter({ hasText: text });

async function open(page: Page, name: string) {
  await page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
}

async function confirm(page: Page, action: string, fields: Record<string, string> = {}) {
  for (const [label, text] of Object.entries(fields))
    await dialog(page).getByLabel(label).fill(text);
  await button(dialog(page), action).click();
  await expect(dialog(page)).toBeHidden();
}

async function expectSound(page: Page) {
  await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .include('main')
    .withTags(['wcag2a', 'wcag2aa', 'wcag22aa'])
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

test('an organiser runs the contest to its settled results', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
}) => {
  test.setTimeout(300_000);
  const reader = await (await browser.newContext({ baseURL: demo.url })).newPage();
  await reader.goto('/admin');
  await expect(reader.getByText('For organisers only')).toBeVisible();
  await openContest(reader);
  await tab(reader, 'Feed').click();
  const title = await posts(reader).getByRole('heading').first().innerText();

  await test.step('hides a post from the feed, for a reader too', async () => {
    await openContest(page);
    await signIn(page, /Sample organiser/);
    await tab(page, 'Feed').click();
    await button(posts(page).filter({ hasText: title }), 'Hide post').click();
    await confirm(page, 'Hide', { Reason: 'Off topic here' });
    for (const each of [page, reader])
      await expect(posts(each).filter({ hasText: title })).toHaveCount(0);
    await chooseFromAccountMenu(page, 'Console');
    await open(page, 'Posts');
    await button(row(page, title), 'Unhide').click();
    await confirm(page, 'Unhide');
    await expect(posts(reader).filter({ hasText: title })).toBeVisible();
  });

  await test.step('previews a title before anyone sees it', async () => {
    await open(page, 'Campaign');
    await page.getByLabel('Title', { exact: true }).fill('Winter Games');
    await open(page, 'Health');
    await open(page, 'Campaign');
    await expect(page.getByRole('region', { name: 'Preview' }).locator('h1')).toHaveText(
      'Winter Games',
    );
    await page.getByLabel('Chat link').fill('not a link');
    await button(page, 'Save').click();
    await expect(page.getByLabel('Chat link')).toHaveAccessibleDescription(
      /^Chat link must be a web link/,
    );
    await expect(reader.getByRole('heading', { level: 1 })).toHaveText('Builder Economy Contest');
    await page.getByLabel('Chat link').clear();
    await expectSound(page);
    await button(page, 'Save').click();
    await expect(reader.getByRole('heading', { level: 1 })).toHaveText('Winter Games');
  });

  await page.setViewportSize({ width: 390, height: 844 });
  await page.emulateMedia({ colorScheme: 'dark' });

  await test.step('adds a program and a tag', async () => {
    await open(page, 'Programs');
    await button(page, 'Add program').click();
    const buffer = await sharp({
      create: { width: 64, height: 40, channels: 3, background: 'teal' },
    })
      .png()
      .toBuffer();
    await dialog(page)
      .getByLabel('Image')
      .setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer });
    await confirm(page, 'Save', {
      Title: 'Night class',
      Start: '2040-01-02T18:30',
      Link: 'example.org',
    });
    await expect(row(page, 'Night class')).toContainText('Jan 02, 2040, 06:30 PM');
    await expect(row(page, 'Night class').locator('img')).toHaveAttribute('src', /^\/uploads/);
    await open(page, 'Tags and topics');
    await button(page, 'Add tag').click();
    await confirm(page, 'Add tag', { Name: 'Staff pick' });
    await open(page, 'Projects');
    await button(page, 'Change tags').first().click();
    await dialog(page).getByRole('combobox').selectOption({ label: 'Give “Staff pick”' });
    await confirm(page, 'Change tags');
    await expect(row(page, 'Staff pick')).toHaveCount(1);
    await expectSound(page);
  });

  await test.step('follows the demo’s ring from its evidence to an account', async () => {
    await open(page, 'Worth a look');
    const finding = row(page, 'Stakers made together');
    await expect(finding).toContainText(/Demo.*Slowpost Chess.*5 accounts were made within 8m/);
    await finding.getByText('Evidence (5)').click();
    await expectSound(page);
    await finding.getByRole('link', { name: '@demo-ring-1' }).click();
    await expect(page.getByText('Demo person')).toBeVisible();
    await page.goBack();
  });

  await test.step('bans a builder, who leaves the directory', async () => {
    await tab(reader, 'Builders').click();
    const listed = reader.getByRole('list', { name: 'Builders' }).getByText('@miraok');
    await reader.getByRole('searchbox').fill('miraok');
    await expect(listed).toBeVisible();
    const read = async (path: string) => (await page.request.get(path)).json();
    const { user_staking } = await read('/api/profile/users/miraok/profile/summary/');
    const weight = async () =>
      (await read(`/api/staking/pools?builders=${user_staking.address}`)).data[0].weight;
    expect(await weight()).toBeGreaterThan(0);
    await open(page, 'People');
    await page.getByRole('searchbox').fill('@miraok');
    await button(row(page, '@miraok'), 'Ban').click();
    await dialog(page).getByLabel('Ban their projects too').uncheck();
    await confirm(page, 'Ban', { Reason: 'Bought callers' });
    await expect(row(page, '@miraok')).toContainText('No prizes');
    await expect(listed).toHaveCount(0);
    await expect.poll(weight).toBe(0);
    await open(page, 'Health');
    // The ban's job is done. One more may be gathering the weights of the day's readings.
    await expect(figure(page, 'Waiting jobs')).toHaveText(/^[01]$/);
  });
  await reader.context().close();

  await test.step('ends, settles and downloads', async () => {
    await open(page, 'Results');
    await button(page, 'End the contest').click();
    await confirm(page, 'End the contest', { 'Type “demo” to confirm': 'demo' });
    await expect(page.getByRole('heading', { name: 'The contest has ended' })).toBeVisible();
    await page.request.post('/api/demo/advance', { data: { seconds: 8 * 86_400 } });
    await expect(button(page, 'Settle the results')).toBeVisible();
    // The results change for as long as the server is reading everyone's last week.
    await expect(page.getByText('Not final:')).toHaveCount(0, { timeout: 120_000 });
    await button(page, 'Settle the results').click();
    await confirm(page, 'Settle the results');
    await expect(page.getByRole('heading', { name: 'The results are settled' })).toBeVisible();
    const download = page.waitForEvent('download');
    await button(page, 'Download builders.csv').click();
    const { csv } = await (await page.request.get('/api/admin/results/builders.csv')).json();
    expect(await readFile(await (await download).path(), 'utf8')).toBe(csv);
    expect(csv).toMatch(/^\ufeffrank,.*\n,miraok,/s);
    await expectSound(page);
  });

  await open(page, 'Audit log');
  await expect(row(page, '@ottilieb')).toHaveCount(9);
  await expect(row(page, '@miraok (not their projects)')).toHaveCount(1);
  await expect(row(page, 'Hid the post').last()).toContainText('Off topic here');
  const stored = await page.context().storageState({ indexedDB: true });
  expect(JSON.stringify(stored)).toContain('Winter Games');
  expect(JSON.stringify(stored)).not.toContain('Off topic here');
});

test('a banned person deletes their posts, and then their account', { tag: '@slow' }, async ({
  page,
  browser,
  demo,
}) => {
  await openContest(page);
  await signIn(page);
  const { id, username } = await currentUser(page);
  await post(page, '/api/posts', { content: 'Buy now' });
  const organiser = await browser.newPage({ baseURL: demo.url });
  await openContest(organiser);
  await signIn(organiser, /Sample organiser/);
  const ban = (banned: boolean) => post(organiser, `/api/admin/people/${id}/ban`, { banned });

  await ban(true);
  await page.goto('/dashboard');
  await button(page, 'Delete only my posts').click();
  await confirm(page, 'Delete');
  await ban(false);
  expect(await postsOnServer(page.context(), username)).toEqual([]);

  await ban(true);
  await button(page, 'Delete my account').click();
  await confirm(page, 'Delete for good', { 'to confirm': username });
  expect(await currentUser(page)).toEqual({ authenticated: false });
  await organiser.close();
});

test('Hide goes out as its organiser, and closes when another tab signs out', {
  tag: '@slow',
}, async ({ page, context }) => {
  await openContest(page);
  await signIn(page, /Sample organiser/);
  const { id } = await currentUser(page);
  await tab(page, 'Feed').click();
  await button(posts(page), 'Hide post').first().click();
  const hiding = page.waitForRequest('**/hiding');
  await confirm(page, 'Hide');
  expect((await hiding).headers()['intent-user']).toBe(id);

  await button(posts(page), 'Hide post').last().click();
  await expect(dialog(page)).toBeVisible();
  const other = await context.newPage();
  // On a slow device, the session opens while a visitor's HTML is still coming to life.
  await (await context.newCDPSession(other)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await openContest(other);
  await chooseFromAccountMenu(other, 'Sign out');
  await expect(dialog(page)).toBeHidden();
});
