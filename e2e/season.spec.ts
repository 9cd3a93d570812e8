import { Wallet } from 'ethers';
import { button, dialog, openContest, signIn } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ ownDemo: true, timezoneId: 'Europe/Berlin' });

test('an organiser extends the contest and adds another', { tag: '@slow' }, async ({ page }) => {
  await openContest(page);
  await signIn(page, /Sample organiser/);
  await page.goto('/admin/season');
  const confirm = async (action: string) => {
    await dialog(page).getByLabel('Reason').fill('Agreed');
    await button(dialog(page), action).click();
  };

  const end = page.getByLabel('A later end');
  await end.fill('2020-01-01T18:00');
  await button(page, 'Extend…').click();
  await expect(end).toHaveAccessibleDescription(/must be after/);
  const year = new Date().getFullYear() + 2;
  await end.fill(`${year}-01-15T18:00`);
  await button(page, 'Extend…').click();
  await expect(dialog(page)).toContainText(/BP are minted.*\d+ more weeks.*close on Jan 22/);
  //SHOT1
  await confirm('Extend the contest');
  await expect(page.getByRole('region', { name: 'Dates' })).toContainText(
    new RegExp(`to Jan 15, ${year}, 6:00\\sPM GMT\\+1`),
  );

  await button(page, 'Add organiser').click();
  await page.getByLabel('Wallet address').fill(Wallet.createRandom().address);
  await confirm('Add organiser');
  await expect(page.getByText('Has not signed in yet')).toBeVisible();
  //SHOT2
  await button(page, 'Remove').first().click();
  await confirm('Remove');
  await expect(dialog(page)).toContainText('One organiser must remain');
  //SHOT3
});
