import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { newFolder, removeFolder } from './demo.ts';
import { startLine } from './line.ts';
import { test as base, expect } from './test.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Playwright drives only its own build of WebKit, so WebDriver drives the installed WebKitGTK. */
async function drive(port: number, proxyPort: number) {
  async function ask(method: string, path: string, body?: object) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  }
  await expect
    .poll(() => ask('GET', '/status').catch(() => null), {
      message:
        'The full suite needs WebKitWebDriver and xvfb-run. On Debian: webkit2gtk-driver, xvfb and xauth.',
    })
    .toBeTruthy();
  const proxy = { proxyType: 'manual', httpProxy: `127.0.0.1:${proxyPort}`, noProxy: [] };
  const { sessionId } = await ask('POST', '/session', { capabilities: { alwaysMatch: { proxy } } });
  const post = (path: string, body = {}) => ask('POST', `/session/${sessionId}${path}`, body);
  const run = (script: string, ...args) => post('/execute/sync', { script, args });
  await post('/timeouts', { implicit: 30_000 });
  await post('/window/rect', { width: 500, height: 900 });
  async function find(xpath: string) {
    const element = await post('/element', { using: 'xpath', value: xpath }).catch(
      async (cause) => {
        const shown = await run('return location.href + document.body.innerText.slice(-400)');
        throw new Error(`No ${xpath} in ${shown}`, { cause });
      },
    );
    await run('arguments[0].scrollIntoView({ block: "center" })', element);
    return `/element/${Object.values(element)[0]}`;
  }
  return {
    run,
    find,
    goto: (url: string) => post('/url', { url }),
    reload: () => post('/refresh'),
    // By the Enter key. WebDriver clicks where an element was, without waiting for the page to settle.
    press: async (xpath: string) => post(`${await find(xpath)}/value`, { text: '\uE007' }),
    type: async (xpath: string, text: string) => post(`${await find(xpath)}/value`, { text }),
    quit: () => ask('DELETE', `/session/${sessionId}`),
  };
}

export const test = base.extend({
  async line({ demo }, use) {
    const line = await startLine(demo.url);
    await use(line);
    line.stop();
  },
  async webkit({ line }, use) {
    const [port, home] = [await freePort(), await newFolder()];
    const env = {
      ...process.env,
      XDG_DATA_HOME: join(home, 'data'),
      XDG_CACHE_HOME: join(home, 'cache'),
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    };
    // In a group of its own, so that the X server and the browser end with it.
    const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
      env,
      detached: true,
      stdio: 'ignore',
    });
    const ended = once(driver, 'exit').catch(() => {});
    try {
      const webkit = await drive(port, line.port);
      await use(webkit);
      await webkit.quit();
    } finally {
      if (driver.pid && driver.exitCode === null) process.kill(-driver.pid);
      await ended;
      await removeFolder(home);
    }
  },
});
