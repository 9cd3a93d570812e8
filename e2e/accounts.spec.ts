import { randomUUID } from 'node:crypto';
import type { Browser, Locator, Page } from '@playwright/test';
import { newSolanaWallet } from '#tests/server/support/passport.ts';
import { startSmtp } from '#tests/server/support/smtp.ts';
import {
  attestedBuilder,
  get,
  link,
  notices,
  post,
  whitelistedBuilder,
} from './support/builder.ts';
import { useCopy } from './support/demo.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  currentUser,
  dialog,
  firstBuilders,
  openContest,
  signIn,
  tab,
  toasts,
  untilSignedOut,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';
import { keepWallet, signOutWithWallet } from './support/wallet.ts';

const mailTest = test.extend<{ smtp: Awaited<ReturnType<typeof startSmtp>> }>({
  async smtp({ ownDemo: _ }, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.stop();
  },
  demo: ({ smtp }, use) => useCopy(use, { more: smtp.env }),
});

const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
const accountMenu = (page: Page) => button(page, /^Account/);

async function submit(within: Locator, fields: Record<string, string>, action: string) {
  for (const [label, value] of Object.entries(fields)) {
    await within.getByLabel(label, { exact: true }).fill(value);
  }
  await button(within, action).click();
}

async function chooseWayIn(page: Page, name: string) {
  await button(page.getByRole('banner'), 'Sign in').click();
  await button(dialog(page), name).click();
}

async function anotherDevice(browser: Browser, baseURL: string) {
  const page = await browser.newPage({ baseURL, viewport: { width: 390, height: 844 } });
  await openContest(page);
  return page;
}

async function signOut(page: Page) {
  await chooseFromAccountMenu(page, 'Sign out');
  await untilSignedOut(page);
}

/** From an open stake dialog with an empty wallet. */
async function drawAndStake(page: Page) {
  await button(dialog(page), 'Send').click();
  await dialog(page).getByRole('textbox').fill('10');
  await button(dialog(page).locator('form'), 'Stake').click();
  await expect(toasts(page)).toContainText(/Staked/);
  await expect(dialog(page)).toBeHidden();
}

mailTest(
  'registers on the way to a stake, and resets the password, with mail by SMTP @slow',
  async ({ page, browser, demo, smtp }) => {
    const Email = 'nora@example.org';
    await openContest(page);
    await button(builderRows(page).first(), /^Stake on/).click();
    await button(dialog(page), 'Email').click();
    await button(dialog(page), 'Create an account').click();
    await submit(dialog(page), { Email, Password: 'short' }, 'Send me a code');
    await expect(dialog(page).getByLabel('Password')).toHaveAccessibleDescription(/^Use a pass/);
    await submit(dialog(page), { Password: 'the first one' }, 'Send me a code');
    await button(dialog(page), 'Send a new code').click();
    await expect.poll(() => smtp.mails.length).toBe(2);
    await expect(toasts(page)).toContainText('Sent.');
    await submit(dialog(page), { Code: smtp.lastCodeFor(Email) }, 'Create my account');
    await submit(dialog(page), { Nickname: 'Nora', Username: 'miraok' }, 'Continue');
    await expect(dialog(page)).toContainText('@miraok is taken.');
    await submit(dialog(page), { Username: 'nora' }, 'Continue');
    await expect(dialog(page)).toHaveAccessibleName('Link a wallet');
    await button(dialog(page), /Use a practice wallet/).click();
    await drawAndStake(page);

    const phone = await anotherDevice(browser, demo.url);
    await chooseWayIn(phone, 'Email');
    await submit(dialog(phone), { Email, Password: 'forgotten' }, 'Sign in');
    await expect(dialog(phone).getByLabel('Email')).toHaveAccessibleDescription(/is wrong/);
    await button(dialog(phone), 'Forgot your password?').click();
    await button(dialog(phone), 'Send me a code').click();
    await expect(dialog(phone)).toHaveAccessibleName('Choose a new password');
    const reset = { Code: smtp.lastCodeFor(Email), 'New password': 'the second one' };
    await submit(dialog(phone), reset, 'Set the password');
    await expect(accountMenu(phone)).toHaveAccessibleName('Account: Nora');
    await phone.close();

    await openContest(page);
    await chooseWayIn(page, 'Email');
    await submit(dialog(page), { Email, Password: 'the second one' }, 'Sign in');
    await chooseFromAccountMenu(page, 'Account settings');
    const change = { 'Current password': 'the second one', 'New password': 'the third one' };
    await submit(panel(page, 'Password'), change, 'Change password');
    await expect(toasts(page)).toContainText('Password saved.');
    await button(page, 'Delete my account').click();
    await link(page, 'Unstake or claim first').click();
    await expect(button(page, /^Unstake from/)).toBeVisible();
  },
);

test('signs in with GitHub, as a newcomer and again after signing out @slow', async ({ page }) => {
  await openContest(page);
  await chooseWayIn(page, 'GitHub');
  await button(page, 'Authorize a new sample account').click();
  await submit(dialog(page), { Nickname: 'Octo' }, 'Continue');
  await expect(accountMenu(page)).toHaveAccessibleName('Account: Octo');
  await signOut(page);
  await chooseWayIn(page, 'GitHub');
  await button(page, /^Authorize as/).click();
  await expect(accountMenu(page)).toHaveAccessibleName('Account: Octo');
  await button(page, 'Join whitelist').click();
  await button(dialog(page), /Use a practice wallet/).click();
  await expect(dialog(page)).not.toHaveAccessibleName('Link a wallet');
  await expect(dialog(page)).toContainText(/attestation/i);
  expect(await currentUser(page)).toMatchObject({ nickname: 'Octo', is_wallet_linked: true });
});

test.describe(() => {
  test.use({ ownDemo: true });

  test('what a visitor began carries on after signing in with GitHub @slow', async ({ page }) => {
    test.slow();
    async function begin(action: Locator) {
      await action.click();
      await button(dialog(page), 'GitHub').click();
      await button(page, /^Authorize as/).click();
    }

    await openContest(page);
    const [{ nickname }] = await firstBuilders(page);
    await button(page, `Stake on ${nickname}`).click();
    await button(dialog(page), 'GitHub').click();
    await button(page, 'Authorize a new sample account').click();
    await button(dialog(page), 'Continue').click();
    await button(dialog(page), /Use a practice wallet/).click();
    await expect(dialog(page)).toHaveAccessibleName(`Stake on ${nickname}`);
    await page.keyboard.press('Escape');

    await keepWallet(page);
    await signOutWithWallet(page);
    await begin(button(page, 'Join whitelist'));
    await expect(dialog(page)).toHaveAccessibleName('Not eligible yet');
    await button(dialog(page), 'Cancel').click();

    await signOut(page);
    await tab(page, 'Feed').click();
    await begin(button(page, "What's on your mind?"));
    await expect(dialog(page)).toHaveAccessibleName('New post');
    await page.keyboard.press('Escape');

    await signOut(page);
    await begin(button(page, /^Like, /).first());
    await expect(page.getByRole('button', { name: /^Like, /, pressed: true })).toHaveCount(1);
    await expect
      .poll(async () => (await get(page, '/api/posts/trending')).data.some((row) => row.is_liked))
      .toBe(true);
    await expect(button(page, 'Sync: Synced')).toBeVisible();

    await signOut(page);
    await tab(page, 'Builders').click();
    await begin(button(page, `Follow ${nickname}`));
    await expect(button(page, `Following ${nickname}`)).toBeVisible();
    await expect.poll(async () => (await firstBuilders(page))[0].is_following).toBe(true);
    await expect(button(page, 'Sync: Synced')).toBeVisible();

    await signOut(page);
    await tab(page, 'Milestones').click();
    await button(page, 'Community').click();
    await begin(button(page, 'Request faucet'));
    await expect(button(dialog(page), 'Send')).toBeVisible();
    await page.keyboard.press('Escape');

    await signOut(page);
    await page.goto('/community');
    await begin(button(page, 'Join the community'));
    await expect(page.getByLabel('What are you looking for?')).toBeVisible();

    await signOut(page);
    await page.goto('/u/miraok');
    await Promise.all([
      page.waitForResponse('**/likers/like/', { timeout: 60_000 }),
      begin(button(page, 'Like Mira Okonde')),
    ]);
    await expect(button(page, 'Like Mira Okonde')).toHaveAttribute('aria-pressed', 'true');
    await expect(button(page, 'Sync: Synced')).toBeVisible();

    await signOut(page);
    await openContest(page);
    await button(page, 'Unlock').click();
    await button(dialog(page), 'GitHub').click();
    await button(page, 'Authorize a new sample account').click();
    await button(dialog(page), 'Continue').click();
    await expect(dialog(page)).toHaveAccessibleName('Link a wallet');
  });
});

test('Edit address joins with another wallet, or keeps this one @slow', async ({ page }) => {
  await attestedBuilder(page);
  const { wallet_address } = await currentUser(page);
  await button(page, 'Join whitelist').click();
  for (const way of ['Keep my address', /Use a practice wallet/]) {
    await button(dialog(page), 'Edit address').click();
    await button(dialog(page), way).click();
    await expect(dialog(page)).toContainText(wallet_address);
  }
  await button(dialog(page), 'Edit address').click();
  await button(dialog(page), /Sample builder/).click();
  await expect(dialog(page)).toHaveAccessibleName('You have joined the whitelist');
  expect((await currentUser(page)).wallet_address).not.toBe(wallet_address);
});

for (const kind of ['the Wallet Standard', 'window.solana']) {
  test(`signs in with a Solana wallet found by ${kind} @slow`, async ({ page }) => {
    const { address, sign } = newSolanaWallet();
    await page.exposeFunction('signBytes', (bytes: number[]) => [...sign(Uint8Array.from(bytes))]);
    await page.addInitScript(
      ({ address, kind }) => {
        const signMessage = async (message: Uint8Array) => ({
          signature: Uint8Array.from(await Object(window).signBytes([...message])),
        });
        const connect = async () => ({ accounts: [{ address, chains: ['solana:mainnet'] }] });
        if (kind === 'window.solana') {
          Object.assign(window, { solana: { publicKey: address, connect, signMessage } });
          return;
        }
        const features = {
          'standard:connect': { connect },
          'solana:signMessage': {
            signMessage: async ({ message }) => [await signMessage(message)],
          },
        };
        window.addEventListener('wallet-standard:app-ready', (event) =>
          Object(event).detail.register({ name: 'Test wallet', features }),
        );
      },
      { address, kind },
    );
    await openContest(page);
    await chooseWayIn(page, 'Solana');
    await button(dialog(page), 'Continue').click();
    await expect(dialog(page)).toBeHidden();
    await chooseFromAccountMenu(page, 'Account settings');
    const row = page.getByRole('listitem', { name: 'Solana' });
    await expect(row).toContainText(address.slice(0, 6));
    await button(row, 'Disconnect').click();
    await button(dialog(page), 'Disconnect').click();
    await expect(dialog(page)).toContainText('your only way to sign in');
    await button(dialog(page), 'Cancel').click();

    await button(page, 'Link a wallet').click();
    await button(dialog(page), /Use a practice wallet/).click();
    await button(row, 'Disconnect').click();
    await button(dialog(page), 'Disconnect').click();
    await button(row, 'Connect Solana').click();
    await expect(row).toContainText(address.slice(0, 6));
  });
}

test('a code signs in a phone, where a stake offers to bring the wallet back @slow', async ({
  page,
  browser,
  demo,
}) => {
  await openContest(page);
  await signIn(page);
  await chooseFromAccountMenu(page, 'Account settings');
  await button(page, 'Make a code').click();
  const Code = await page.locator('code').innerText();
  const recoveryCode = await keepWallet(page);

  const phone = await anotherDevice(browser, demo.url);
  await chooseWayIn(phone, 'Another device');
  await submit(dialog(phone), { Code }, 'Sign in');
  await expect(notices(phone)).toContainText('its key is not on this device');
  await button(builderRows(phone).first(), /^Stake on/).click();
  await button(dialog(phone), 'Send').click();
  await submit(dialog(phone).locator('form'), { Amount: '10' }, 'Stake');
  await button(dialog(phone), 'Bring back a practice wallet').click();
  await button(dialog(phone), 'With a recovery code').click();
  await submit(dialog(phone), { 'Recovery code': recoveryCode }, 'Bring it back');
  await expect(dialog(phone)).toBeHidden();
  await expect(notices(phone)).not.toContainText('not on this device');
  await button(builderRows(phone).first(), /^Stake on/).click();
  await submit(dialog(phone).locator('form'), { Amount: '10' }, 'Stake');
  await expect(toasts(phone)).toContainText(/Staked/);
  await phone.close();
});

test('keeps addresses and private details, with codes from the demo’s inbox @slow', async ({
  page,
  context,
}) => {
  await openContest(page);
  await signIn(page);
  await page.goto('/dashboard');
  const [first, second] = [`${randomUUID()}@example.org`, `${randomUUID()}@example.org`];
  const row = (name: string) => page.getByRole('listitem', { name });
  for (const email of [first, second]) {
    await submit(panel(page, 'Email'), { 'Add an address': email }, 'Send me a code');
    const opened = context.waitForEvent('page');
    await row(email).getByRole('link', { name: 'Demo inbox' }).click();
    const inbox = await opened;
    const mail = await inbox.getByRole('listitem').filter({ hasText: email }).innerText();
    await inbox.close();
    await submit(row(email), { 'Code from the mail': /^\d{8}$/m.exec(mail)?.[0] ?? '' }, 'Verify');
    await expect(row(email)).not.toContainText('Not verified');
  }
  await button(row(second), 'Make primary').click();
  await expect(row(second)).toContainText('Primary');
  await button(row(first), 'Remove').click();
  await button(dialog(page), 'Remove').click();
  await expect(row(first)).toBeHidden();

  await submit(panel(page, 'Private contacts'), { Telegram: '@nora' }, 'Save');
  await submit(panel(page, 'Extra info'), { Country: 'Peru' }, 'Save');
  await expect(toasts(page)).toContainText('Extra info saved.');
  await page.reload();
  await expect(page.getByLabel('Telegram')).toHaveValue('@nora');
  await expect(page.getByLabel('Country')).toHaveValue('Peru');
});

test.describe(() => {
  test.use({ ownDemo: true });

  test('a backer unstakes from a builder who has deleted their account @slow', async ({
    page,
    browser,
    demo,
  }) => {
    await whitelistedBuilder(page);
    const { id, username } = await currentUser(page);
    await post(page, '/api/posts', { content: 'Soon gone' });
    const weight = async () =>
      (await get(page, `/api/profile/users/${id}/profile/summary/`)).user_staking.weight;
    await expect.poll(weight).toBeGreaterThan(0);
    const backer = await anotherDevice(browser, demo.url);
    await signIn(backer);
    await backer.goto(`/u/${username}?type=stake`);
    await drawAndStake(backer);

    await page.goto('/dashboard');
    await button(page, 'Delete my account').click();
    await expect(dialog(page)).toContainText('Nobody can erase the chain');
    await expect(dialog(page)).toContainText('You leave the contest');
    await submit(dialog(page), { [`Type ${username} to confirm`]: username }, 'Delete for good');
    await expect(page.getByText('You are not signed in')).toBeVisible();
    const databases = () => page.evaluate(async () => JSON.stringify(await indexedDB.databases()));
    await expect.poll(databases).not.toContain(id);
    await expect
      .poll(
        async () => (await get(backer, '/api/staking/devs')).data[0].user_card.user_staking.weight,
      )
      .toBe(0);

    await backer.goto('/my-staking/dashboard/staking');
    await expect(button(backer, 'Stake on Deleted account')).toBeDisabled();
    await button(backer, 'Unstake from Deleted account').click();
    await dialog(backer).getByRole('textbox').fill('10');
    await button(dialog(backer).locator('form'), 'Unstake').click();
    await expect(backer.getByText('You have no stake on any builders.')).toBeVisible();
    await backer.close();
  });
});
