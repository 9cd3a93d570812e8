import { expect, type Page } from '@playwright/test';
import { button, chooseFromAccountMenu, dialog, toasts, untilSignedOut } from './screen.ts';

/** In a dialog that asks to keep the wallet. Resolves with the recovery code. */
export async function keepWithCode(page: Page): Promise<string> {
  await button(dialog(page), /^With a recovery code/).click();
  const code = await dialog(page)
    .getByText(/^(\w{4}-){5}\w{4}$/)
    .innerText();
  await button(dialog(page), 'I have saved it').click();
  await page.getByLabel('Recovery code', { exact: true }).fill(code);
  await button(dialog(page), 'Keep my wallet').click();
  await expect(toasts(page)).toContainText('Wallet kept.');
  return code;
}

/** Keeps the signed-in practice wallet, so that nothing insists on it later. */
export async function keepWallet(page: Page): Promise<string> {
  await chooseFromAccountMenu(page, 'Keep wallet');
  const code = await keepWithCode(page);
  await expect(dialog(page)).toBeHidden();
  return code;
}

/** Signs out with a kept practice wallet on the device, which asks first. */
export async function signOutWithWallet(page: Page) {
  await chooseFromAccountMenu(page, 'Sign out');
  await button(dialog(page), 'Sign out').click();
  await untilSignedOut(page);
  await expect(dialog(page)).toBeHidden();
}
