import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { removeData } from '#tests/server/support/data.ts';
import { copyOfDemo } from './support/demo.ts';
import { builderRows, button, dialog, openContest, signIn } from './support/screen.ts';
import { test as base, expect } from './support/test.ts';

/** `npm run inspect` takes a port and the one after it. */
async function freePortPair(): Promise<number> {
  const servers = [createServer(), createServer()];
  // Below the range that the system hands out, where any connection could take one meanwhile.
  const port = randomInt(20_000, 30_000);
  const tries = await Promise.allSettled(
    servers.map((server, n) => once(server.listen(port + n, '127.0.0.1'), 'listening')),
  );
  await Promise.all(servers.map((server) => new Promise((resolve) => server.close(resolve))));
  return tries.every(({ status }) => status === 'fulfilled') ? port : freePortPair();
}

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async demo({}, use) {
    const data = await copyOfDemo();
    const port = await freePortPair();
    const args = ['scripts/dev.js', '--inspector', '--port', `${port}`, '--data', data.dataFolder];
    const env = { ...process.env, DATABASE_URL: data.databaseUrl ?? '' };
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    const exited = once(child, 'exit');
    await new Promise((resolve, reject) => {
      child.stdout.on('data', (text) => String(text).includes('is running at') && resolve(null));
      void exited.then(() => reject(new Error('The development server stopped.')));
    });
    await use({ url: `http://127.0.0.1:${port}` });
    child.kill('SIGINT');
    await exited;
    await removeData(data);
  },
});

test('the inspect page follows the machines and the log of the app in another tab', {
  tag: '@slow',
}, async ({ page, context }) => {
  // A blocked pop-up, which also keeps the test from asking stately.ai for anything.
  await context.addInitScript(() => {
    window.open = (url) => {
      window.blockedPopUp = url;
      return null;
    };
  });
  const charts = await context.newPage();
  const panel = (name: string) => charts.getByRole('region', { name, exact: true });
  const live = (machine: string) => panel(machine).locator('.live');
  await charts.goto('/inspect/');
  await expect(charts.getByRole('status')).toHaveText('The app is not open in this browser.');
  await expect(panel('transaction').getByRole('img')).toContainText('confirmed');

  await openContest(page);
  expect(await page.evaluate(() => window.blockedPopUp)).toBe('https://stately.ai/inspect');
  await expect(live('sync')).toHaveText('idle');

  await button(page.getByRole('banner'), 'Sign in').click();
  await expect(live('signIn')).toHaveText('choosing');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
  await expect(panel('signIn')).toContainText('Not running; ended in choosing');
  await expect(live('signIn')).toHaveText('choosing');

  await signIn(page);
  await expect(panel('Machine events')).toContainText('connect done → signing');
  await button(builderRows(page).first(), /^Follow /).click();
  await expect(panel('Event log')).toContainText('intent.delivered');

  await page.goto('about:blank');
  await expect(panel('sync')).toContainText('Not running');
});
