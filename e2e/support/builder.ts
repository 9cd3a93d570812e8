import { expect, type Page } from '@playwright/test';
import { button, currentUser, dialog, openContest, signIn, tab, toasts } from './screen.ts';
import { keepWallet } from './wallet.ts';

export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });
export const stage = (page: Page, number: number) =>
  page.getByRole('listitem', { name: `Stage ${number}` });
export const projectCards = (page: Page) =>
  page.getByRole('list', { name: 'Projects' }).getByRole('listitem');

export async function post(page: Page, path: string, data = {}) {
  const reply = await page.request.post(path, { data });
  expect(reply.ok(), await reply.text()).toBe(true);
  return reply.json();
}

export async function get(page: Page, path: string) {
  return (await page.request.get(path)).json();
}

/** Swaps the login for one made by a device code, which is no proof of who is there. */
export async function loseProof(page: Page) {
  await post(page, '/api/passport/device/login/', await post(page, '/api/passport/device/code/'));
}

/** A new account with a kept wallet, GitHub and an attestation. Resolves with its GitHub name. */
export async function attestedBuilder(page: Page, { isKept = true } = {}): Promise<string> {
  await openContest(page);
  await signIn(page);
  if (isKept) await keepWallet(page);
  const started = await post(page, '/api/passport/github/login/', {
    process: 'connect',
    next: '/',
  });
  await page.request.post(started.authorize_url, { form: { age_in_days: '730' } });
  await post(page, '/api/campaign/campaigns/1/claim-nfts/1/', { gas_free: true });
  await expect
    .poll(async () => (await get(page, '/api/onboarding/status')).has_builder_attestation)
    .toBe(true);
  return (await get(page, '/api/passport/social/connections/')).data[1].name;
}

export async function whitelistedBuilder(page: Page): Promise<string> {
  const login = await attestedBuilder(page);
  const { name } = await get(page, '/api/contests/current');
  await post(page, '/api/whitelist', { contest_name: name });
  return login;
}

/** Resolves once the BP, and so the gas, has arrived. */
export async function drawFromFaucet(page: Page) {
  await post(page, '/api/faucet/history', { address: (await currentUser(page)).wallet_address });
  await expect.poll(async () => (await get(page, '/api/onboarding/status')).has_faucet).toBe(true);
}

export async function createProject(page: Page, title: string, repos: string[] = [], more = {}) {
  const repo_ids = [];
  for (const name of repos) {
    const [repo_owner_username, repo_id] = name.split('/');
    repo_ids.push((await post(page, '/api/repos/import', { repo_owner_username, repo_id })).id);
  }
  return post(page, '/api/my-projects', { title, repo_ids, ...more });
}

export async function openSubmit(page: Page) {
  await tab(page, 'Projects').click();
  await button(page, 'Submit project').click();
}

/** In the submit dialog: picks the project, gives it a new wallet and picks a track. */
export async function prepareSubmission(page: Page, title: string) {
  await dialog(page).getByRole('radio', { name: title }).check();
  await button(dialog(page), 'Connect wallet').click();
  await button(dialog(page), /A new practice address/).click();
  await button(dialog(page), 'Tooling').click();
}

export async function expectSubmitted(page: Page) {
  await expect(toasts(page)).toContainText('Project submitted successfully.');
  await expect(dialog(page)).toBeHidden();
  await expect(button(page, 'Continue your submission')).toHaveCount(0);
}
