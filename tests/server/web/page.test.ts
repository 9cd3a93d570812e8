import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { SECOND } from '#domain/time.ts';
import { client } from '../support/client.ts';
import { openLive } from '../support/live.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signInAsSample } from '../support/users.ts';

const demo = useOwnDemo();
const get = (path: string, headers = {}) => client(demo.url).send('GET', path, { headers });
const inDist = (path: string) => join(demo.data.dataFolder, 'dist', path);

const SHELL = '<!doctype html><main></main>';
const BUILD = {
  'page/index.html': SHELL,
  'page/sw.js': 'self.skipWaiting();',
  'page/assets/app-1a2b3c.js': 'console.log("page");\n'.repeat(200),
  'render/render.js':
    'export const renderFirstScreen = (shell, data) => shell + JSON.stringify(data);',
};

it('runs the API without a built page, and says how to build it', async () => {
  expect((await get('/healthz')).status).toBe(200);
  expect((await get('/api/contests/current')).status).toBe(200);
  expect((await get('/')).body).toContain('npm run build');
});

describe('a built page', () => {
  beforeAll(async () => {
    for (const [path, text] of Object.entries(BUILD)) {
      await mkdir(dirname(inDist(path)), { recursive: true });
      await writeFile(inDist(path), text);
    }
  });

  it("is rendered with a visitor's first screen, whoever asks", async () => {
    const { body, headers } = await (await signInAsSample(demo.url, 'scout')).send(
      'GET',
      '/?from=link',
    );
    const visitor = client(demo.url);
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect(JSON.parse(body.replace(SHELL, ''))).toEqual({
      contest: await visitor.read('/api/contests/current'),
      builders: await visitor.read(await visitor.directoryPath()),
      server_time: demo.wallClock.now(),
    });
  });

  it.each([
    ['/index.html', 200],
    ['/u/miraok', 200],
    ['/u/some.one/', 200],
    ['/u/miraok/buildstake_posts', 200],
    ['/u/miraok/posts/payday-05b00cee-2cb3-4055-b928-663e9b1be0f4?from=feed', 200],
    ['/projects/wagebrook', 200],
    ['/projects/chart.js', 200],
    ['/my-staking/dashboard', 200],
    ['/my-staking/dashboard/staking', 200],
    ['/my-staking/dashboard/build/', 200],
    ['/nowhere', 404],
    ['/u/miraok/more', 404],
    ['/a%00b', 404],
  ])('answers %s with the plain shell and %i', async (path, status) => {
    const reply = await get(path);
    expect([reply.status, reply.body, reply.headers.get('Cache-Control')]).toEqual([
      status,
      SHELL,
      'no-cache',
    ]);
  });

  it('sends hashed assets compressed, to be kept for good', async () => {
    const { body, headers } = await get('/assets/app-1a2b3c.js');
    expect(body).toBe(BUILD['page/assets/app-1a2b3c.js']);
    expect(headers.get('Content-Type')).toContain('javascript');
    expect(headers.get('Content-Encoding')).toBe('gzip');
    expect(headers.get('Cache-Control')).toContain('immutable');
  });

  it('sends the Brotli copy of an asset to those who accept it', async () => {
    const [path, text] = ['/assets/packed-4d5e6f.js', 'console.log("packed");\n'.repeat(200)];
    await writeFile(inDist(`page${path}`), text);
    await writeFile(inDist(`page${path}.br`), brotliCompressSync(text));
    for (const encoding of ['br', 'gzip']) {
      const { body, headers } = await get(path, { 'Accept-Encoding': encoding });
      expect([body, headers.get('Content-Encoding')]).toEqual([text, encoding]);
      expect(headers.get('Content-Type')).toContain('javascript');
      expect(headers.get('Vary')).toBe('Accept-Encoding');
    }
  });

  it('has the service worker revalidated', async () => {
    const { headers } = await get('/sw.js');
    const known = { 'If-None-Match': headers.get('ETag') };
    expect(headers.get('Cache-Control')).toBe('no-cache');
    expect((await get('/sw.js', known)).status).toBe(304);
    await writeFile(inDist('page/sw.js'), 'self.skipWaiting(); // next');
    expect((await get('/sw.js', known)).status).toBe(200);
  });

  it.each(['/assets/gone-9z.js', '/assets/..%2F..%2Frender%2Frender.js'])(
    'answers %s with a plain 404 that is not kept',
    async (path) => {
      const { status, body, headers } = await get(path);
      expect([status, body, headers.get('Cache-Control')]).toEqual([404, 'Not found', 'no-cache']);
    },
  );

  it('falls back on the shell when it cannot be rendered', async () => {
    await rm(inDist('render'), { recursive: true });
    // A rendered page is kept for a second.
    demo.wallClock.advance(SECOND);
    expect(await get('/')).toMatchObject({ status: 200, body: SHELL });
  });
});

describe('the live stream', () => {
  afterEach(() => vi.useRealTimers());

  it('is neither cached nor compressed, and beats while nothing happens', async () => {
    vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
    const live = await openLive(demo.url);
    expect(Object.fromEntries(live.response.headers)).toMatchObject({
      'content-type': 'text/event-stream',
      'cache-control': 'no-store',
      viewer: 'visitor',
    });
    expect(live.response.headers.get('Content-Encoding')).toBeNull();
    vi.advanceTimersByTime(20 * SECOND);
    expect(await live.readPast(': heartbeat')).toBe(true);
    await live.close();
  });
});
