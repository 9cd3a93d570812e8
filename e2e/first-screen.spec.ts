import { SCRIPT_BUDGET, watchScripts } from './support/first-screen-scripts.ts';
import {
  builderRows,
  button,
  chooseFromAccountMenu,
  dialog,
  openContest,
  signIn,
  untilSignedOut,
  untilWorkerControls,
} from './support/screen.ts';
import { expect, test } from './support/test.ts';

test.describe('with a worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('all the script that a visitor’s first screen fetches is within the budget', async ({
    page,
  }) => {
    const weigh = watchScripts(page, 'dist/page');

    const chainRead = page.waitForResponse('**/api/json-rpc/*');
    await openContest(page);
    await Promise.all([untilWorkerControls(page), chainRead]);
    await builderRows(page).last().scrollIntoViewIfNeeded();
    await expect(builderRows(page).nth(10)).toBeAttached();
    const { gzipped, sizes } = weigh();
    expect(gzipped, sizes.join()).toBeLessThanOrEqual(SCRIPT_BUDGET);
  });

  test('a visit that ends before the script has come leaves the app for offline use', async ({
    page,
    context,
  }) => {
    await page.route('**/assets/index-*.js', () => {});
    await page.goto('/', { waitUntil: 'domcontentloaded' });
    const started = context.waitForEvent('serviceworker');
    await page.goto('about:blank');
    const worker = await started;
    await expect
      .poll(() => worker.evaluate(() => self.registration.active?.state))
      .toBe('activated');
    await context.setOffline(true);
    const later = await context.newPage();
    await later.goto('/');
    await expect(builderRows(later).first()).toContainText('Stake');
  });

  test('a start shows the picture of its own viewer, and a press on it is carried out', async ({
    page,
    context,
  }) => {
    const picture = () => page.evaluate(() => localStorage.getItem('picture'));
    await openContest(page);
    await signIn(page, /Sample scout/);
    await expect.poll(picture).toContain('Account: Ines Valko');

    // The shell, as the worker gives it, with the script held back.
    const next = await context.newPage();
    await untilWorkerControls(page);
    await next.addInitScript(() => {
      const append = Node.prototype.appendChild;
      document.addEventListener('readystatechange', () => {
        Node.prototype.appendChild = append;
      });
      Node.prototype.appendChild = function (node) {
        window.release = () => append.call(this, node);
        return node;
      };
      window.PerformanceObserver = class {
        constructor(see) {
          see();
        }
        observe() {}
      };
    });
    await next.goto('/');
    await button(next, /^Stake on/)
      .first()
      .click();
    await next.evaluate('release()');
    await expect(dialog(next)).toContainText('Stake on');
    await next.close();

    await chooseFromAccountMenu(page, 'Sign out');
    await untilSignedOut(page);
    expect((await picture()) ?? '').not.toContain('Account: Ines Valko');
  });
});

test('neither the server’s HTML nor the shell names a script or font for the browser to load before it paints', async ({
  request,
}) => {
  const loads =
    /<script type="module"|<link rel="modulepreload"|<link rel="preload" as="font"|<link rel="stylesheet"/g;
  for (const path of ['/', '/index.html']) {
    const html = await (await request.get(path)).text();
    expect(html.match(loads), path).toBeNull();
    expect(html, path).toMatch(/data-script="\/assets\/.+\.js" data-font="\/assets\/.+\.woff2"/);
  }
});

test('a search, a sort, a press and an offer to install that come before the script are kept', async ({
  page,
}) => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/assets/index-*.js', (route) => released.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Search builders').fill('@miraok');
  await page.getByLabel('Sort builders').selectOption('Ascending APR');
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await button(page, /^Sync/).click();
  await expect(button(page, /^Sync/)).toHaveCSS('cursor', 'progress');
  release();

  await expect(button(dialog(page), 'Install the app')).toBeVisible();
  await button(dialog(page), 'Close').click();
  await expect(builderRows(page)).toHaveText([/@miraok/]);
  await expect(page.getByLabel('Sort builders')).toHaveValue('user_state__est_apy');
});

test.describe('a first visit that loses its connection before it has a worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('gets one when the connection is back', async ({ page, context }) => {
    await page.addInitScript(() => {
      const { serviceWorker } = navigator;
      serviceWorker.register = async () => {
        delete serviceWorker.register;
        window.hasFailed = true;
        throw new TypeError('Failed to fetch');
      };
    });
    await openContest(page);
    await page.waitForFunction('window.hasFailed');
    await context.setOffline(true);
    await page.waitForFunction(() => !navigator.onLine);
    await context.setOffline(false);
    await untilWorkerControls(page);
  });
});
