import { toBeHex, Wallet } from 'ethers';
import { chainOf } from './support/chain.ts';
import { button, dialog, firstBuilders, openContest, signIn, toasts } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true, timezoneId: 'UTC' });

test('the stake dialog says when the contract’s rewards begin, until they have', {
  tag: '@slow',
}, async ({ page, demo }) => {
  const { provider, staking } = await chainOf(demo);
  await openContest(page);
  await signIn(page, /Sample scout/);
  const [first] = await firstBuilders(page);
  const stake = button(page, `Stake on ${first.nickname}`);
  await stake.click();
  await expect(page.getByLabel('Amount')).toBeVisible();
  await expect(dialog(page)).not.toContainText('Rewards begin');
  await button(dialog(page), 'Close').click();

  // The start is part of the code, and the demo's has passed.
  const word = (seconds: bigint | number) => toBeHex(seconds, 32).slice(2);
  const later = Date.parse('2090-03-01T18:00Z') / 1000;
  const code = await provider.getCode(staking.target);
  const moved = code.replaceAll(word(await staking.startsAt()), word(later));
  await provider.send('anvil_setCode', [staking.target, moved]);
  await stake.click();
  await expect(dialog(page)).toContainText(/Rewards begin on Mar 1, 2090, 6:00\sPM UTC/);
});

test('the organiser’s wallet names another operator in the console', { tag: '@slow' }, async ({
  page,
  demo,
}) => {
  const { staking } = await chainOf(demo);
  const next = Wallet.createRandom().address;
  await openContest(page);
  await signIn(page, /Sample organiser/);
  await page.goto('/admin/health');
  await button(page, 'Change the operator').click();
  const field = page.getByLabel('New operator');
  await field.fill(next.slice(0, -1));
  await button(dialog(page), 'Name the operator').click();
  await expect(field).toHaveAccessibleDescription(/That is not an address/);

  await field.fill(` ${next} `);
  await button(dialog(page), 'Name the operator').click();
  await expect(toasts(page)).toContainText('The contracts have their new operator.');
  expect(await staking.operator()).toBe(next);
  await expect(page.getByRole('main')).toContainText('does not have the operator’s key');
});
