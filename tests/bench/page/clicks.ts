import { setTimeout as rest } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { builderRows, posts, signIn, tab } from '../../../e2e/support/screen.ts';
import { type Figure, median, ms } from '../figure.ts';
import { eventToPaint } from './paints.ts';
import { PAGES, PHONE, type Site, withSite } from './site.ts';

const CLICKS = 15;
const ROWS = 50;
/** Longer than a debounce and its request, so that each click starts from rest. */
const BETWEEN = 1200;

async function timeClicks(page: Page, selector: string) {
  const devtools = await page.context().newCDPSession(page);
  const control = page.locator(selector).first();
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const timings: number[] = [];
  for (let click = 0; click < CLICKS; click += 1) {
    await rest(BETWEEN);
    const { x, y, width, height } = await control.boundingBox();
    const tap = () => page.touchscreen.tap(x + width / 2, y + height / 2);
    timings.push(await eventToPaint(page, 'pointerdown', selector, tap));
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return timings;
}

async function loadRows(page: Page, rows: ReturnType<typeof posts>) {
  for (let count = 10; count < ROWS; count += 10) {
    await rows.nth(count - 1).scrollIntoViewIfNeeded();
    await rows.nth(count).waitFor();
  }
  await page.evaluate(() => scrollTo(0, 0));
}

export async function clicks(site: Site): Promise<Figure[]> {
  const { context, page } = await site.visit({ ...PHONE, hasTouch: true, isMobile: true });
  await signIn(page, /Sample scout/);
  await loadRows(page, builderRows(page));
  const follow = await timeClicks(page, '[aria-label=Builders] [aria-label^=Follow]');
  await tab(page, 'Feed').click();
  await page.getByText('Latest', { exact: true }).click();
  await loadRows(page, posts(page));
  const like = await timeClicks(page, '[aria-label^="Like,"]');

  await page.goto(PAGES.static);
  await page.evaluate(() => addEventListener('click', ({ target }) => target.append('.')));
  const bare = median(await timeClicks(page, 'button'));
  await context.close();

  return Object.entries({ Like: like, Follow: follow }).map(([name, timings]) => ({
    name: `${name}, touch to paint, CPU slowed 4×`,
    value: `${ms(median(timings))}; worst ${ms(Math.max(...timings))}`,
    baseline: `bare button ${ms(bare)}`,
    target: '≤ 50 ms',
    holds: median(timings) <= 50,
  }));
}

export const measure = () => withSite(clicks);
