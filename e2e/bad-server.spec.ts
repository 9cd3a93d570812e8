import { MINUTE, SECOND } from '#domain/time.ts';
import {
  builderRows,
  button,
  currentUser,
  openContest,
  postsOnServer,
  signIn,
  untilWorkerControls,
  writePost,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';

test.use(WHOLE_BROWSER);

test('a server that hangs counts as offline, and gets the post once', { tag: '@slow' }, async ({
  page,
  context,
}) => {
  await openContest(page);
  await signIn(page);
  await expect(page.getByRole('link', { name: /Available balance/ })).toBeVisible();
  await untilWorkerControls(page);
  const { username } = await currentUser(page);

  // The server takes each write, but no answer ever comes.
  let hanging = true;
  await context.route('**/api/**', async (route) => {
    if (!hanging) return route.continue();
    if (route.request().url().endsWith('/api/posts')) await route.fetch();
  });
  await writePost(page, 'Into the void');
  await expect.poll(() => postsOnServer(context, username)).toHaveLength(1);
  await page.goto('/u/nobody');
  await page.goto('/');
  await expect(builderRows(page)).toHaveCount(10);
  await expect(button(page, /^Offline · .* · 1 change waiting$/)).toBeVisible();

  hanging = false;
  await expect(button(page, 'Sync: Synced')).toBeVisible({ timeout: MINUTE });
  expect(await postsOnServer(context, username)).toHaveLength(1);
});

for (const [what, pattern] of [
  ['every route', /\/api\//],
  ['one route', /\/follow$/],
] as const) {
  test(`constant 503s from ${what} are retried at a bounded rate`, { tag: '@slow' }, async ({
    page,
    context,
  }) => {
    await page.clock.install();
    await openContest(page);
    await signIn(page);
    await untilWorkerControls(page);
    await context.route(pattern, (route) => route.fulfill({ status: 503, body: 'Unavailable' }));
    let requests = 0;
    context.on('request', (request) => {
      if (request.url().includes('/api/')) requests += 1;
    });
    await button(page, /^Follow /)
      .nth(7)
      .click();

    // Small steps, so that each failure lands and sets its next timer.
    for (let elapsed = 0; elapsed < 3 * MINUTE; elapsed += SECOND) await page.clock.runFor(SECOND);
    expect(requests).toBeGreaterThan(10);
    expect(requests).toBeLessThan(120);
    await expect(page.getByRole('banner').getByText('1 change waiting')).toBeVisible();

    await context.unrouteAll();
    await page.clock.runFor(30 * SECOND);
    await expect(button(page, 'Sync: Synced')).toBeVisible({ timeout: MINUTE });
  });
}
