import type { Page } from '@playwright/test';
import { facts } from '#tests/fixtures/released/read.ts';
import { createProject, drawFromFaucet, notices } from './support/builder.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  currentUser,
  dialog,
  openContest,
  signIn,
  toasts,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWithCode, signOutWithWallet } from './support/wallet.ts';

const atLocalhost = test.extend({
  demo: ({ demo }, use) => use({ ...demo, url: demo.url.replace('127.0.0.1', 'localhost') }),
});

const choose = (page: Page, name: string | RegExp) => button(dialog(page), name).click();

async function addAuthenticator(page: Page, hasPrf: boolean) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
      hasPrf,
    },
  });
}

/** The keys in the browser's storage, after `added` is put there. */
const keysOn = (page: Page, added?: object) =>
  page.evaluate(async (key) => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const device = await done(indexedDB.open('buildstake-device'));
    const keys = device.transaction('practiceKeys', 'readwrite').objectStore('practiceKeys');
    if (key) keys.put(key);
    const all = await done(keys.getAll());
    device.close();
    return all.map(({ address }) => address).sort();
  }, added);

async function startBringingBack(page: Page, way: string) {
  await button(page.getByRole('banner'), 'Sign in').click();
  await choose(page, /^Bring back a practice wallet/);
  await choose(page, way);
}

atLocalhost(
  'a passkey keeps the wallet after its first stake, and brings back its project’s too',
  async ({ page }) => {
    await addAuthenticator(page, true);
    await openContest(page);
    await signIn(page);
    const { id } = await currentUser(page);
    await drawFromFaucet(page);
    await button(builderRows(page).first(), /^Stake on/).click();
    await page.getByLabel('Amount').fill('1');
    await expect(page.getByText('exists only in this browser')).toBeHidden();
    await page.keyboard.press('Enter');
    await button(notices(page), 'Keep it').click();
    await choose(page, /^With a passkey/);
    await expect(toasts(page)).toContainText('Your passkey brings it back');

    const { project_name } = await createProject(page, 'Kept with its owner');
    await page.goto(`/projects/${project_name}`);
    await button(page, 'Connect wallet').click();
    await choose(page, /A new practice address/);
    await expect(button(page, 'Back up its wallet')).toBeVisible();
    const keys = await keysOn(page);
    expect(keys).toHaveLength(2);
    await signOutWithWallet(page);
    expect(await keysOn(page)).toEqual([]);

    await startBringingBack(page, 'With a passkey');
    await expect(button(page, /^Account/)).toBeVisible();
    expect([(await currentUser(page)).id, await keysOn(page)]).toEqual([id, keys]);
  },
);

atLocalhost(
  'a released wallet is asked for; without PRF a code keeps it, and opens it at 127.0.0.1',
  { tag: '@slow' },
  async ({ page, browser, demo }) => {
    const { address, privateKey } = facts.user;
    await addAuthenticator(page, false);
    await openContest(page);
    await keysOn(page, { address, privateKey, origin: 'made', backup: 'done' });
    await signIn(page);
    await expect(notices(page)).toContainText('Your practice wallet exists only in this browser.');

    await chooseFromAccountMenu(page, 'Sign out');
    await expect(dialog(page)).toHaveAccessibleName('First, keep your wallet');
    await choose(page, /^With a passkey/);
    await expect(dialog(page).getByRole('alert')).toContainText(
      'This passkey cannot hold a wallet',
    );
    const code = await keepWithCode(page);
    await choose(page, 'Sign out');
    await expect.poll(() => keysOn(page)).toEqual([]);

    const other = await browser.newPage({ baseURL: demo.url.replace('localhost', '127.0.0.1') });
    await openContest(other);
    await startBringingBack(other, 'With a recovery code');
    await other.getByLabel('Recovery code').fill('0000-'.repeat(6));
    await choose(other, 'Bring back and sign in');
    await expect(dialog(other).getByRole('alert')).toContainText('No wallet is kept here');

    await other.route('**/metamask/login/', (route) => route.abort(), { times: 1 });
    await other.getByLabel('Recovery code').fill(code);
    await choose(other, 'Bring back and sign in');
    await expect(dialog(other).getByRole('alert')).toContainText(
      'Network error. Signing in did not finish.',
    );
    expect(await keysOn(other)).toEqual([]);

    await choose(other, /^Bring back a practice wallet/);
    await expect(dialog(other)).toContainText('Passkeys work at localhost');
    await choose(other, 'With a recovery code');
    await other.getByLabel('Recovery code').fill(code.toLowerCase());
    await choose(other, 'Bring back and sign in');
    await expect(button(other, /^Account/)).toBeVisible();
    expect((await currentUser(other)).wallet_address).toBe(address);
    await other.close();
  },
);
