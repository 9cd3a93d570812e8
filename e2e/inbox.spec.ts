import { link } from './support/builder.ts';
import {
  button,
  chooseFromAccountMenu,
  openContest,
  signIn,
  untilSignedOut,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test, WHOLE_BROWSER } from './support/test.ts';

test.use({ ...WHOLE_BROWSER, ownDemo: true, permissions: ['notifications'] });

test('the inbox is read offline, and a push shows until its owner signs out', {
  tag: '@slow',
}, async ({ page, context, demo }) => {
  await page.addInitScript(() => {
    navigator.setAppBadge = async (count) => void Object.assign(window, { badge: count });
  });
  const badge = () => page.evaluate(() => Object(window).badge);
  const onServer = async () => (await page.request.get('/api/notifications')).json();
  const pushes = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title }) => title),
    );
  await openContest(page);
  await signIn(page, /Sample builder/);
  await untilWorkerControls(page);
  await button(page, 'Turn on push').click();
  await expect(button(page, 'Turn on push')).toBeHidden();
  const { unread, data } = await onServer();
  const bell = (count: number) => link(page, `Notifications: ${count} unread`);
  await expect(bell(unread)).toBeVisible();
  await expect.poll(badge).toBe(unread);

  await context.setOffline(true);
  await bell(unread).click();
  await link(page, /others followed you/).click();
  await expect(page).toHaveURL(/\/u\//);
  await expect(bell(unread - 1)).toBeVisible();
  await context.setOffline(false);
  await expect.poll(async () => (await onServer()).unread).toBe(unread - 1);

  // Where the worker sends a tap on a push.
  const liked = data.find(({ kind }) => kind === 'liked');
  await page.goto(`/?${new URLSearchParams({ read: `${liked.id} ${liked.group}` })}`);
  await expect(bell(unread - 2)).toBeVisible();
  await expect.poll(async () => (await onServer()).unread).toBe(unread - 2);
  await expect(button(page, 'Sync: Synced')).toBeVisible();

  const cdp = await context.newCDPSession(page);
  const registered = new Promise<string>((resolve) =>
    cdp.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await cdp.send('ServiceWorker.enable');
  const notification = data.find(({ kind }) => kind === 'backed');
  await cdp.send('ServiceWorker.deliverPushMessage', {
    origin: demo.url,
    registrationId: await registered,
    data: JSON.stringify({ notification, unread }),
  });
  await expect.poll(pushes).toEqual([expect.stringContaining(' backed ')]);

  await chooseFromAccountMenu(page, 'Sign out');
  await untilSignedOut(page);
  await expect.poll(pushes).toEqual([]);
  await expect.poll(badge).toBe(0);
});
