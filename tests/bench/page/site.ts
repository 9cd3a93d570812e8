// The demo on a copy of the build, with two baseline pages beside it and in its worker's precache.
import { cp, mkdir, mkdtemp, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { type BrowserContext, type BrowserContextOptions, chromium } from '@playwright/test';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { removeFolder, startDemo } from '../../../e2e/support/demo.ts';
import { openContest, untilWorkerControls } from '../../../e2e/support/screen.ts';
import config from '../../../playwright.config.ts';
import { watchPaints } from './paints.ts';

const SOURCES = join(import.meta.dirname, 'baselines');

export const PAGES = { app: '/', static: '/baselines/static.html', empty: '/baselines/empty.html' };
export const PHONE = { viewport: { width: 390, height: 844 } };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export type Site = Awaited<ReturnType<typeof openSite>>;

async function addBaselines(pageFolder: string) {
  const outDir = resolve(pageFolder, 'baselines');
  process.env.NODE_ENV = 'production';
  await build({
    configFile: false,
    root: SOURCES,
    base: '/baselines/',
    logLevel: 'warn',
    plugins: [react()],
    build: { outDir, emptyOutDir: true, assetsDir: '', rollupOptions: { input: 'empty.html' } },
  });
  await cp(join(SOURCES, 'static.html'), join(outDir, 'static.html'));

  const entries = (await readdir(outDir)).map(
    (name) => `{"revision":"1","url":"baselines/${name}"},`,
  );
  const worker = join(pageFolder, 'sw.js');
  const text = await readFile(worker, 'utf8');
  await writeFile(worker, text.replace(/\[(?=\{"revision")/, `[${entries.join('')}`));
}

async function openSite() {
  // Inside the project, so that the copy finds its packages.
  await mkdir('.cache', { recursive: true });
  const folder = await mkdtemp(join('.cache', 'bench-'));
  const dist = join(folder, 'dist');
  await cp('dist', dist, { recursive: true });
  await addBaselines(join(dist, 'page'));
  const demo = await startDemo({ dataFolder: join(folder, 'data') }, { dist });
  const { launchOptions } = config.use;
  const contexts: BrowserContext[] = [];
  return {
    url: demo.url,
    pageFolder: join(dist, 'page'),
    launchOptions,
    /** A new device that has visited once, so that the worker holds the page. */
    async visit(options: BrowserContextOptions) {
      // A profile on disk, as a private window keeps its databases in memory and no compiled code.
      const context = await chromium.launchPersistentContext(
        await mkdtemp(join(folder, 'device-')),
        { ...launchOptions, baseURL: demo.url, ...options },
      );
      contexts.push(context);
      // tsx names each function through this, and those sent to the browser take the call along.
      await context.addInitScript('globalThis.__name = (named) => named');
      await context.addInitScript(watchPaints);
      const page = await context.newPage();
      await openContest(page);
      await untilWorkerControls(page);
      return { context, page };
    },
    async close() {
      await Promise.all(contexts.map((context) => context.close()));
      await demo.stop();
      await removeFolder(folder);
    },
  };
}

export async function withSite<Result>(work: (site: Site) => Promise<Result>) {
  const site = await openSite();
  try {
    return await work(site);
  } finally {
    await site.close();
  }
}
