import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { get, loseProof, post } from './support/builder.ts';
import { button, dialog, openContest, signIn, toasts } from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWallet } from './support/wallet.ts';

const proof = (page: Page) => page.getByRole('dialog', { name: 'Confirm that it is you' });
const row = (page: Page, name: string) => page.getByRole('listitem', { name });

async function codeFor(page: Page, email: string) {
  const inbox = await page.context().newPage();
  await inbox.goto('/api/demo/inbox');
  const mail = await inbox.getByRole('listitem').filter({ hasText: email }).first().innerText();
  await inbox.close();
  return /^\d{8}$/m.exec(mail)?.[0] ?? '';
}

async function openAccountUnproved(page: Page, prepare = async () => {}) {
  await openContest(page);
  await signIn(page);
  await prepare();
  await loseProof(page);
  await page.goto('/dashboard');
}

test('a change waits for a proof by wallet, code or password, and carries on @slow', async ({
  page,
}) => {
  const email = `${randomUUID()}@example.org`;
  await openAccountUnproved(page);
  await page.getByLabel('Add an address').fill(email);
  await button(page, 'Send me a code').click();
  await button(proof(page), /^Sign with your wallet/).click();
  await expect(row(page, email)).toContainText('Not verified');
  await post(page, `/api/passport/email/${email}/verify/`, { code: await codeFor(page, email) });

  await loseProof(page);
  await page.reload();
  await page.getByLabel('New password').fill('a long one');
  await button(page, 'Set a password').click();
  await button(proof(page), new RegExp(`^${email}`)).click();
  await expect(proof(page).getByLabel('Code from the mail')).toBeVisible();
  await proof(page)
    .getByLabel('Code from the mail')
    .fill(await codeFor(page, email));
  await button(proof(page), 'Confirm').click();
  await expect(toasts(page)).toContainText('Password saved.');

  await loseProof(page);
  const { username } = await get(page, '/api/passport/user/');
  await button(page, 'Delete my account').click();
  const typed = page.getByLabel(`Type ${username} to confirm`);
  await typed.fill(username);
  await button(page, 'Delete for good').click();
  await expect(button(proof(page), 'Enter your password')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page).getByRole('alert')).toContainText('Confirm that it is you first');
  await expect(typed).toHaveValue(username);
  await expect(button(page, 'Delete for good')).toBeFocused();

  await button(page, 'Delete for good').click();
  await button(proof(page), 'Enter your password').click();
  await proof(page).getByLabel('Password').fill('a long one');
  await button(proof(page), 'Confirm').click();
  await expect(page.getByText('You are not signed in')).toBeVisible();
});

test('a proof by GitHub takes a tab, and the change carries on in the first @slow', async ({
  page,
}) => {
  await openAccountUnproved(page, async () => {
    const visit = await post(page, '/api/passport/github/login/', {
      process: 'connect',
      next: '/',
    });
    await page.request.post(visit.authorize_url, { form: { age_in_days: '730' } });
  });
  await button(row(page, 'GitHub'), 'Disconnect').click();
  await button(dialog(page), 'Disconnect').click();
  const opened = page.waitForEvent('popup');
  await button(proof(page), /^Confirm with GitHub/).click();
  const tab = await opened;
  await button(tab, /^Authorize as/).click();
  await expect(button(page, 'Connect GitHub')).toBeVisible();
  await expect.poll(() => tab.isClosed()).toBe(true);
});

test('a proof without the practice key offers to bring it back, and carries on @slow', async ({
  page,
}) => {
  const email = `${randomUUID()}@example.org`;
  let code = '';
  await openAccountUnproved(page, async () => {
    code = await keepWallet(page);
    await page.evaluate(async () => {
      for (const { name = '' } of await indexedDB.databases()) {
        const opening = indexedDB.open(name);
        await new Promise((opened) => opening.addEventListener('success', opened));
        if (!opening.result.objectStoreNames.contains('practiceKeys')) continue;
        const clearing = opening.result.transaction('practiceKeys', 'readwrite');
        clearing.objectStore('practiceKeys').clear();
        await new Promise((cleared) => clearing.addEventListener('complete', cleared));
      }
    });
  });
  await page.getByLabel('Add an address').fill(email);
  await button(page, 'Send me a code').click();
  await button(proof(page), /^Sign with your wallet/).click();
  await button(proof(page), 'With a recovery code').click();
  await proof(page).getByLabel('Recovery code').fill(code);
  await button(proof(page), 'Bring back and confirm').click();
  await expect(row(page, email)).toContainText('Not verified');
});
