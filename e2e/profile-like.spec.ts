import {
  button,
  currentUser,
  dialog,
  openContest,
  signIn,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';

test.use(WHOLE_BROWSER);

test('a profile is liked offline, and its likers follow on reconnecting', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  await openContest(page);
  await signIn(page, /Use a practice wallet/);
  const { nickname } = await currentUser(page);
  await untilWorkerControls(page);
  await page.goto('/u/miraok?tab=likers');
  const like = button(page, 'Like Mira Okonde');
  await expect(like).toHaveAttribute('aria-pressed', 'false');

  await context.setOffline(true);
  await like.click();
  await expect(like).toHaveAttribute('aria-pressed', 'true');
  await button(page, /^Sync/).click();
  const changes = dialog(page).getByRole('list', { name: 'Your changes' });
  await expect(changes).toContainText(/Like profile\s*Mira Okonde/);
  await page.keyboard.press('Escape');

  await context.setOffline(false);
  await expect(page.getByRole('list', { name: 'Likes' })).toContainText(nickname);
  await expect(like).toHaveAttribute('aria-pressed', 'true');
});
