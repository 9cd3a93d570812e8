import { setTimeout as rest } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { launch } from 'chrome-launcher';
import lighthouse from 'lighthouse';
import { SCRIPT_BUDGET, watchScripts } from '../../../e2e/support/first-screen-scripts.ts';
import { type Figure, median, ms, times } from '../figure.ts';
import { PAGES, PHONE, type Site, withSite } from './site.ts';

const ROUNDS = 5;
/** A browser goes on starting after it answers, and that work would be charged to the page. */
const BROWSER_START = 3000;

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

async function scriptBytes({ pageFolder, url, launchOptions }: Site): Promise<Figure> {
  const browser = await chromium.launch(launchOptions);
  async function fetchedBy(path: string) {
    const page = await browser.newPage(PHONE);
    const weigh = watchScripts(page, pageFolder);
    await page.goto(url + path);
    await rest(3000);
    return weigh();
  }
  const [app, empty] = [await fetchedBy(PAGES.app), await fetchedBy(PAGES.empty)];
  await browser.close();
  console.error(`  ${app.sizes.join(', ')}`);
  return {
    name: 'All script that a visitor’s first screen fetches in three seconds, gzip',
    value: kB(app.gzipped),
    baseline: `empty app ${kB(empty.gzipped)}`,
    target: `≤ ${kB(SCRIPT_BUDGET)}`,
    holds: app.gzipped <= SCRIPT_BUDGET,
  };
}

/** Lighthouse's mobile preset, in a browser that has never been here. */
export async function audit({ url, launchOptions }: Site, path: string) {
  const browser = await launch({
    chromePath: launchOptions.executablePath ?? chromium.executablePath(),
    chromeFlags: [...launchOptions.args, '--headless', '--no-sandbox'],
  });
  try {
    await rest(BROWSER_START);
    const flags = {
      port: browser.port,
      onlyCategories: ['performance'],
      disableFullPageScreenshot: true,
    };
    return (await lighthouse(url + path, flags)).lhr;
  } finally {
    browser.kill();
  }
}

/** Now and then the trace lacks the navigation's start. Such a run has no figures to keep. */
async function completeAudit(site: Site, path: string, tries = 3) {
  const report = await audit(site, path);
  if (!report.runtimeError) return report;
  const complaint = `Lighthouse, at ${path}: ${report.runtimeError.message}`;
  if (report.runtimeError.code !== 'NO_NAVSTART' || tries === 1) throw new Error(complaint);
  console.error(complaint);
  return completeAudit(site, path, tries - 1);
}

async function lighthouseFigures(site: Site): Promise<Figure[]> {
  const reports = { app: [], static: [], empty: [] };
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [name, path] of Object.entries(PAGES)) {
      reports[name].push(await completeAudit(site, path));
    }
  }
  const middle = (read) =>
    Object.fromEntries(Object.entries(reports).map(([name, all]) => [name, median(all.map(read))]));
  const lcp = middle(({ audits }) => audits['largest-contentful-paint'].numericValue);
  const cls = middle(({ audits }) => audits['cumulative-layout-shift'].numericValue);
  const score = middle(({ categories }) => Math.round(categories.performance.score * 100));
  return [
    {
      name: 'First visit: LCP',
      value: `${ms(lcp.app)}, ${times(lcp.app / lcp.static)}`,
      baseline: `static page ${ms(lcp.static)}; empty app ${times(lcp.empty / lcp.static)}`,
      target: '≤ 1.5×',
      holds: lcp.app <= 1.5 * lcp.static,
    },
    {
      name: 'First visit: CLS',
      value: cls.app.toFixed(3),
      baseline: `static page ${cls.static.toFixed(3)}`,
      target: '≤ 0.02',
      holds: cls.app <= 0.02,
    },
    {
      name: 'First visit: Lighthouse score',
      value: String(score.app),
      baseline: `static page ${score.static}; empty app ${score.empty}`,
      target: '≥ 97',
      holds: score.app >= 97,
    },
  ];
}

export const measure = () =>
  withSite(async (site) => [await scriptBytes(site), ...(await lighthouseFigures(site))]);
