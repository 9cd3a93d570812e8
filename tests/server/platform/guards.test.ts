import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '#domain/time.ts';
import { RATE_LIMITS } from '#domain/web/rate-limits.ts';
import { type App, createApp } from '#server/app.ts';
import { logins } from '#server/identity/passport/tables.ts';
import { clientFinder } from '#server/platform/guards/client-address.ts';
import { type GuardSettings, guardSettingsIn, guardsOf } from '#server/platform/guards/settings.ts';
import { rateCounts } from '#server/platform/guards/tables.ts';
import { client } from '../support/client.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { noisy } from '../support/pictures.ts';

const own = useOwnApp();
const NONCE = '/api/passport/metamask/nonce/';
const SCRIPT = 'document.title = "one";\r\n';
let distFolder: string;

beforeAll(async () => {
  distFolder = await mkdtemp(join(tmpdir(), 'buildstake-guards-'));
  await mkdir(join(distFolder, 'page'));
  await mkdir(join(distFolder, 'render'));
  await writeFile(join(distFolder, 'page/index.html'), `<script>${SCRIPT}</script>`);
  const render = 'export const renderFirstScreen = (shell) => shell + "<script>later()</script>";';
  await writeFile(join(distFolder, 'render/render.js'), render);
});
afterAll(() => rm(distFolder, { recursive: true }));
beforeEach(() => own.wallClock.advance(HOUR - (own.wallClock.now() % HOUR)));

/** Another server over the same database. */
const replica = (guards: Partial<GuardSettings> = {}, origins = [IN_PROCESS_URL]) =>
  createApp({ ...own.services, guards, origins }, { distFolder });

/** `peer` is only handed to the app, as its listener would: no connection is made. */
const from = (app: App, peer: string, token?: string) =>
  client(IN_PROCESS_URL, token, async (request) => app.answer(request, peer));

const newToken = async () => (await own.newUser()).login();

async function countAllowed(times: number, send: (n: number) => Promise<{ status: number }>) {
  let allowed = 0;
  for (let n = 0; n < times; n++) allowed += Number((await send(n)).status !== 429);
  return allowed;
}

describe('the client’s address', () => {
  it.each([
    ['a stranger’s header is ignored', '192.0.2.1', '198.51.100.7', '192.0.2.1'],
    ['a proxy’s is believed', '127.0.0.1', '198.51.100.7', '198.51.100.7'],
    ['but not what the client put in it', '::1', '203.0.113.9, 198.51.100.7', '198.51.100.7'],
    ['proxies may be chained', '::ffff:127.0.0.1', '198.51.100.7, 203.0.113.2', '198.51.100.7'],
    ['a port is dropped', '127.0.0.1', '198.51.100.7:4711', '198.51.100.7'],
    ['nonsense counts against the proxy', '127.0.0.1', '198.51.100.7, 0x7f.1', '127.0.0.1'],
    ['IPv6 counts by its /64', '2001:DB8:1:2:3:4:5:6', undefined, '2001:db8:1:2::/64'],
    ['also behind a proxy', '::1', '[2001:db8:1:2::9]:443', '2001:db8:1:2::/64'],
  ])('%s', (_rule, peer, header, expected) => {
    expect(clientFinder(['loopback', '203.0.113.0/29'])(peer, header)).toBe(expected);
  });

  it('warns once of a proxy that is not trusted, and never of one that is', async () => {
    const lines: string[] = [];
    const log = pino({ level: 'warn' }, { write: (line) => lines.push(line) });
    const app = createApp({ ...own.services, log }, { distFolder });
    const through = (peer: string) =>
      from(app, peer).send('GET', NONCE, { headers: { 'X-Forwarded-For': '127.0.0.1' } });
    await through('127.0.0.1');
    expect(lines).toEqual([]);
    await through('192.0.2.1');
    await through('192.0.2.2');
    expect(lines).toEqual([expect.stringContaining('Ignored X-Forwarded-For')]);
  });

  it('has its proxies and limits set by the environment, which names a mistake', () => {
    const read = (env: Record<string, string>) => guardsOf({ guards: guardSettingsIn(env) });
    expect(read({})).toMatchObject({ trustedProxies: ['loopback'], rateLimitFactor: 1 });
    expect(
      read({ TRUSTED_PROXIES: ' Private, 192.0.2.0/24', RATE_LIMIT_FACTOR: '2.5' }),
    ).toMatchObject({
      trustedProxies: ['private', '192.0.2.0/24'],
      rateLimitFactor: 2.5,
    });
    expect(read({ TRUSTED_PROXIES: 'none' }).trustedProxies).toEqual([]);
    expect(() => read({ TRUSTED_PROXIES: '192.0.2.0/33' })).toThrow('"192.0.2.0/33"');
    expect(() => read({ UPLOAD_QUOTA_MB: 'lots' })).toThrow('UPLOAD_QUOTA_MB');
    expect(() => read({ METRICS_TOKEN: 'short' })).toThrow('METRICS_TOKEN');
  });
});

describe('rate limits', () => {
  const tenth = { rateLimitFactor: 0.1 };
  const twelveNonces = { rateLimitFactor: 12 / RATE_LIMITS.wallet.perAddress };

  it('hold across replicas under a race, say how long to wait, and end with the window', async () => {
    const [one, two] = [replica(twelveNonces), replica(twelveNonces)];
    const ask = (n: number) => from(n % 2 ? one : two, '192.0.2.1').send('GET', NONCE);
    own.wallClock.advance(15 * SECOND);
    const replies = await Promise.all(Array.from({ length: 20 }, (_, n) => ask(n)));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(12);
    const { status, headers, body } = await ask(0);
    expect([status, headers.get('Retry-After'), ...body.detail]).toEqual([
      429,
      '45',
      'Too many wallet sign-ins from your network. Please try again in 45 seconds.',
    ]);
    expect((await from(one, '192.0.2.1').send('GET', '/api/topics')).status).toBe(200);
    expect((await from(one, '192.0.2.2').send('GET', NONCE)).status).toBe(200);

    own.wallClock.advance(45 * SECOND);
    await own.sweep();
    expect(await own.db.$count(rateCounts)).toBe(0);
    expect((await ask(0)).status).toBe(200);
  });

  it('tell a proxy’s clients apart, and cannot be dodged by a forged header', async () => {
    const app = replica(twelveNonces);
    const through = (peer: string) => (n: number) =>
      from(app, peer).send('GET', NONCE, { headers: { 'X-Forwarded-For': `198.51.100.${n}` } });
    expect(await countAllowed(15, through('127.0.0.1'))).toBe(15);
    expect(await countAllowed(15, through('192.0.2.1'))).toBe(12);
  });

  it('follow a user from address to address, and spare their neighbours', async () => {
    const app = replica({ rateLimitFactor: 0.01 });
    const token = await newToken();
    const post = (peer: string, as: string) =>
      from(app, peer, as).post('/api/posts', { content: 'Hi' });
    expect(await countAllowed(30, (n) => post(`192.0.2.${n % 2}`, token))).toBe(2);
    expect((await post('192.0.2.1', await newToken())).status).toBe(200);
  });

  it('count reads in batches, and a flood that is refused not at all', async () => {
    const { perAddress, saveEvery } = RATE_LIMITS.request;
    const guards = { rateLimitFactor: 100 / perAddress };
    const [one, two] = [replica(guards), replica(guards)];
    const read = (app: App) => () => from(app, '192.0.2.1').send('GET', '/api/openapi.json/none');
    const saved = async () =>
      (await own.db.select().from(rateCounts)).flatMap(({ windowEnd, uses }) =>
        windowEnd.getTime() > own.wallClock.now() ? uses : [],
      );
    await countAllowed(saveEvery - 1, read(one));
    expect(await saved()).toEqual([]);
    expect(await countAllowed(200, read(one))).toBe(100 - (saveEvery - 1));
    expect(await countAllowed(200, read(two))).toBe(saveEvery - 1);
    expect(await saved()).toEqual([100 + saveEvery]);
  });

  it.each([
    ['/api/uploads', {}, 2],
    ['/api/repos/import', {}, 6],
    ['/api/json-rpc/31337', { method: 'eth_sendRawTransaction' }, 3],
    ['/api/json-rpc/31337', Array(2).fill({ method: 'eth_sendRawTransaction' }), 1],
    ['/api/json-rpc/31337', Array(50).fill({ method: 'eth_chainId' }), 2],
  ])('are stricter for %s (case %#)', async (path, body, allowed) => {
    const user = from(replica(tenth), '192.0.2.1', await newToken());
    expect(await countAllowed(8, () => user.post(path, body))).toBe(allowed);
  });
});

it('caps live streams for an address and in all, and frees the place of one that closes', async () => {
  const app = replica({ rateLimitFactor: 0.002, maxLiveStreams: 3 });
  const open = async (peer: string) => app.answer(new Request(`${IN_PROCESS_URL}/api/live`), peer);
  const replies: Response[] = [];
  for (const n of [1, 1, 1, 2, 3]) replies.push(await open(`192.0.2.${n}`));
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 429, 200, 503]);
  expect(replies[2]?.headers.get('Retry-After')).toBe('30');
  await replies[0]?.body?.cancel();
  await expect.poll(async () => (await open('192.0.2.1')).status).toBe(200);
  await app.stop();
});

it('keeps a user’s images within the quota, under a race too, until a post is deleted', async () => {
  const raw = new Uint8Array(await noisy().png().toBuffer());
  const someone = from(replica(), '192.0.2.1', await newToken());
  const { url } = (await someone.send('POST', '/api/uploads', { raw })).body;
  const { size } = await (await own.fetch(new Request(IN_PROCESS_URL + url))).blob();

  const user = from(
    replica({ uploadQuotaMb: (2.5 * size) / 2 ** 20 }),
    '192.0.2.1',
    await newToken(),
  );
  const upload = (id = '') => user.send('POST', `/api/uploads?id=${id}`, { raw });
  const replies = await Promise.all([upload(), upload(), upload()]);
  const [kept, , refused] = replies.sort((a, b) => a.status - b.status);
  expect(replies.map(({ status }) => status)).toEqual([200, 200, 413]);
  expect(refused.body.fields.file[0]).toContain('Delete a post with images');
  expect((await upload(kept.body.id)).status).toBe(200);

  const post = await user.post('/api/posts', { images: [kept.body.id] });
  await user.send('DELETE', `/api/posts/${post.body.id}`);
  expect((await upload()).status).toBe(200);
});

it('refuses an upload by its declared size, without waiting for it', async () => {
  const headers = { Authorization: `Bearer ${await newToken()}`, 'Content-Length': '99000000' };
  const neverArrives = { method: 'POST', headers, body: new ReadableStream(), duplex: 'half' };
  const reply = await own.fetch(new Request(`${IN_PROCESS_URL}/api/uploads`, neverArrives));
  expect([reply.status, await reply.text()]).toEqual([413, expect.stringContaining('10 MB')]);
});

describe('headers', () => {
  const scriptsOf = ({ headers }: { headers: Headers }) =>
    /script-src ([^;]*)/.exec(headers.get('Content-Security-Policy') ?? '')?.[1];

  it.each(['/', '/index.html', '/u/someone', '/nowhere'])(
    'let %s run the built shell’s inline script and no other',
    async (path) => {
      const visitor = from(replica(), '192.0.2.1');
      const hash = createHash('sha256').update(SCRIPT.replace('\r', '')).digest('base64');
      const reply = await visitor.send('GET', path);
      // A browser takes the headers of a 304 in place of those that it has.
      const headers = { 'If-None-Match': reply.headers.get('ETag') ?? '' };
      const again = await visitor.send('GET', path, { headers });
      expect([reply, again].map(scriptsOf)).toEqual(Array(2).fill(`'self' 'sha256-${hash}'`));
    },
  );

  it.each(['/api/topics', '/api/nothing', '/avatars/a.svg'])('guard %s as well', async (path) => {
    const reply = await from(replica({}, ['https://contest.example']), '::1').send('GET', path);
    expect(scriptsOf(reply)).toBe("'self'");
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("default-src 'none'"),
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
  });
});

it.each([
  [{ Origin: IN_PROCESS_URL }, 200],
  [{ Origin: 'null' }, 403],
  [{ Origin: `${IN_PROCESS_URL}.example` }, 403],
  [{ 'Sec-Fetch-Site': 'cross-site' }, 403],
  [{ 'Sec-Fetch-Site': 'same-site' }, 403],
  [{ 'Sec-Fetch-Site': 'same-origin' }, 200],
])('answers a cookie’s write under %j with %i', async (site, status) => {
  const headers = { ...site, Cookie: `buildstake_token=${await newToken()}` };
  const visitor = client(IN_PROCESS_URL, undefined, own.fetch);
  const reply = await visitor.send('POST', '/api/posts', { headers, body: { content: 'Hi' } });
  expect(reply.status).toBe(status);
});

it('stores nothing that works as a login', async () => {
  await own.db.delete(logins);
  const token = await newToken();
  const stored = await own.db.select().from(logins);
  const statusOf = async (candidate: string) =>
    (await client(IN_PROCESS_URL, candidate, own.fetch).send('GET', '/api/passport/user/')).status;
  expect(JSON.stringify(stored)).not.toContain(token);
  expect([await statusOf(token), await statusOf(stored[0]?.tokenHash ?? '')]).toEqual([200, 401]);
});
