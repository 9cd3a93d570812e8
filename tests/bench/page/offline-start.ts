import { setTimeout as rest } from 'node:timers/promises';
import { builderRows, signIn } from '../../../e2e/support/screen.ts';
import { type Figure, median, ms, times } from '../figure.ts';
import { firstRowsPainted } from './paints.ts';
import { PAGES, PHONE, type Site, withSite } from './site.ts';

const ROUNDS = 15;
/** Chromium keeps a script's compiled code from its third run. */
const WARM_UP = 3;

export async function offlineStart(site: Site): Promise<Figure[]> {
  const { context, page } = await site.visit(PHONE);
  await signIn(page, /Sample scout/);
  await builderRows(page)
    .getByText(/^Yours/)
    .first()
    .waitFor();
  await context.setOffline(true);
  await page.close();

  const runs = { live: [], app: [], static: [], empty: [] };
  for (let round = -WARM_UP; round < ROUNDS; round += 1) {
    for (const [name, path] of Object.entries(PAGES)) {
      const tab = await context.newPage();
      // Lets the last tab's process end, and this one's start.
      await rest(300);
      await tab.goto(path, { waitUntil: 'commit' });
      const painted = await firstRowsPainted(tab);
      if (round >= 0) runs[name].push(painted);
      if (round >= 0 && name === 'app') runs.live.push(await tab.evaluate('liveRows'));
      await tab.close();
    }
  }
  await context.close();
  const [live, app, plain, empty] = [runs.live, runs.app, runs.static, runs.empty].map(median);
  return [
    {
      name: 'Offline start to first rows',
      value: `${ms(app)}, ${times(app / plain)}`,
      baseline: `static page ${ms(plain)}; empty app ${times(empty / plain)}`,
      target: '≤ 3×',
      holds: app <= 3 * plain,
    },
    {
      name: 'Offline start to live rows, which replace their picture',
      value: `${ms(live)}, ${times(live / plain)}`,
      baseline: `static page ${ms(plain)}`,
      target: 'none',
      holds: true,
    },
  ];
}

export const measure = () => withSite(offlineStart);
