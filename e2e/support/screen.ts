import { type BrowserContext, expect, type Locator, type Page } from '@playwright/test';

// Steps that every test takes wait with `waitFor`. Each failed try of an `expect` writes out the
// whole page for its report, which slows the very page that it waits for.

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name, exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');
export const tab = (page: Page, name: string) => page.getByRole('tab', { name });
export const dashboard = (page: Page) => page.getByRole('region', { name: 'My Dashboard' });
export const toasts = (page: Page) => page.getByRole('region', { name: /Notifications/ });
export const builderRows = (page: Page) =>
  page.getByRole('list', { name: 'Builders' }).getByRole('listitem');

/** The value that goes with a label in a description list. */
export const figure = (within: Page | Locator, label: string) =>
  within
    .locator('dt')
    .filter({ hasText: new RegExp(`^${label}$`) })
    .locator('+ dd');

/** The server's HTML has buttons before the script gives them life; the hash appears with it. */
export async function openContest(page: Page) {
  await page.goto('/');
  await page.waitForURL(/#builders$/);
}

export async function signIn(page: Page, choice: RegExp = /Use a practice wallet/) {
  await button(page.getByRole('banner'), 'Sign in').click();
  await button(dialog(page), choice).click();
  await button(page.getByRole('banner'), /^Account/).waitFor();
}

/** The account's button is no sign: an open menu or dialog hides it from roles too. */
export async function untilSignedOut(page: Page) {
  await expect(button(page.getByRole('banner'), 'Sign in')).toBeVisible();
}

export async function chooseFromAccountMenu(page: Page, name: string) {
  await button(page, /^Account/).click();
  await page.getByRole('menuitem', { name }).click();
}

export async function currentUser(page: Page) {
  return (await page.request.get('/api/profile/home/auth/user/')).json();
}

export async function firstBuilders(page: Page, query = '') {
  const contest = await (await page.request.get('/api/contests/current')).json();
  const path = `/api/event/events-all/${contest.user_directory_uuid}/users/?${query}`;
  return (await (await page.request.get(path)).json()).data.map((row) => row.user_card);
}

export async function untilWorkerControls(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const posts = (page: Page) => page.getByRole('article');
export const composer = (page: Page) => page.getByRole('textbox', { name: "What's on your mind?" });

export async function writePost(page: Page, content: string) {
  await tab(page, 'Feed').click();
  await button(page, "What's on your mind?").click();
  await composer(page).fill(content);
  await button(dialog(page), 'Post').click();
  await expect(posts(page).filter({ hasText: content })).toBeVisible();
}

/** What the server holds, asked past the page and its faults. */
export async function postsOnServer(context: BrowserContext, username: string) {
  return (await (await context.request.get(`/api/posts?username=${username}`)).json()).data;
}
