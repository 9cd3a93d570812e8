import { Wallet } from 'ethers';
import { formatDay } from '#domain/text/display.ts';
import { DAY } from '#domain/time.ts';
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
  const later = new Date(Date.now() + 200 * DAY).toISOString().slice(0, 10);
  await end.fill(`${later}T18:00`);
  await button(page, 'Extend…').click();
  await expect(dialog(page)).toContainText(/BP are minted.*\d+ more weeks.*claims close on/);
  await confirm('Extend the contest');
  await expect(page.getByRole('region', { name: 'Dates' })).toContainText(
    new RegExp(`to ${formatDay(later)}, \\d+, 6:00\\sPM GMT\\+[12]`),
  );

  await button(page, 'Add organiser').click();
  await page.getByLabel('Wallet address').fill(Wallet.createRandom().address);
  await confirm('Add organiser');
  await expect(page.getByText('Has not signed in yet')).toBeVisible();
  await button(page, 'Remove').first().click();
  await confirm('Remove');
  await expect(dialog(page)).toContainText('One organiser must remain');
});

test.describe(() => {
  test.use({ ownDemo: false, serviceWorkers: 'block' });

  test('before the start, the page counts down to it', { tag: '@slow' }, async ({ page }) => {
    await page.route('**/api/contests/current', async (route) => {
      const response = await route.fetch();
      const dates = { started_at: '2090-03-01T17:00:00Z', ended_at: '2090-04-12T17:00:00Z' };
      await route.fulfill({ response, json: { ...(await response.json()), ...dates } });
    });
    await page.goto('/community');
    await page.getByRole('link', { name: 'Builder Economy Contest' }).first().click();
    await expect(page.getByRole('timer').first()).toHaveText(
      /^Starts in [\d,]+ days, \d\d : \d\d : \d\d$/,
    );
    await expect(page.getByText(/^on Mar 1, 2090, 6:00\sPM GMT\+1/)).toBeVisible();
    await expect(page.getByText(/^Week \d+ of/)).toHaveCount(0);
  });
});
