import { builderRows, openContest, untilWorkerControls } from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

test('the server’s page and the worker’s shell run their own inline script, and no other', async ({
  page,
  context,
  problems,
}) => {
  async function expectPolicyToHold() {
    expect(problems).toEqual([]);
    await page.evaluate(() => {
      const textContent = 'document.body.dataset.ran = "yes"';
      document.body.append(Object.assign(document.createElement('script'), { textContent }));
    });
    await expect.poll(() => problems).toEqual([expect.stringContaining('script-src-elem')]);
    await expect(page.locator('body')).not.toHaveAttribute('data-ran');
    problems.length = 0;
  }

  await context.addInitScript(() => localStorage.setItem('theme', 'dark'));
  await openContest(page);
  await untilWorkerControls(page);
  await expectPolicyToHold();

  await context.setOffline(true);
  expect((await page.reload())?.fromServiceWorker()).toBe(true);
  await expect(builderRows(page).first()).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectPolicyToHold();
});
