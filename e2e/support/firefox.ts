import { launch, type Page } from 'puppeteer-core';
import { findFirefox } from '#scripts/setup/firefox.js';
import { startLine } from './line.ts';
import { test as base } from './test.ts';

const PATIENCE = 60_000;

/** Everything goes through the line, loopback too, and Firefox asks nothing for itself. */
const prefsFor = (port: number) => ({
  'network.proxy.type': 1,
  'network.proxy.http': '127.0.0.1',
  'network.proxy.http_port': port,
  'network.proxy.ssl': '127.0.0.1',
  'network.proxy.ssl_port': port,
  'network.proxy.no_proxies_on': '',
  'network.proxy.allow_hijacking_localhost': true,
  'network.proxy.testing_localhost_is_secure_when_hijacked': true,
  'network.proxy.failover_direct': false,
  'network.proxy.allow_bypass': false,
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'dom.push.connection.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.network.url': '',
  'extensions.getAddons.cache.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'toolkit.telemetry.enabled': false,
  'ui.prefersReducedMotion': 1,
});

interface Fixtures {
  line: Awaited<ReturnType<typeof startLine>>;
  /** Playwright drives only its own build of Firefox, so Puppeteer drives the installed one. */
  firefox: Page;
}

/** Firefox's own note when a request is dropped on its way through the worker, as by a reload. No script threw it. */
const DROPPED_AVATAR =
  /Failed to load ‘\S+\/avatars\/\S+’\. A ServiceWorker intercepted the request and encountered/;

export const test = base.extend<Fixtures>({
  async line({ demo }, use) {
    const line = await startLine(demo.url);
    await use(line);
    line.stop();
  },
  async firefox({ line, problems }, use) {
    const browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      extraPrefsFirefox: prefsFor(line.port),
      defaultViewport: { width: 1440, height: 900 },
      timeout: PATIENCE,
    });
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE);
    page.on('pageerror', (error) => {
      if (!DROPPED_AVATAR.test(String(error))) problems.push(String(error));
    });
    await use(page);
    await browser.close();
  },
});
