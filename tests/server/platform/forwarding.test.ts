import { afterEach, expect, it, vi } from 'vitest';
import { contests } from '#server/contest/contests/tables.ts';
import { checkAddress } from '#server/operations/doctor/check-address.ts';
import { useOwnApp } from '../support/own-app.ts';

const own = useOwnApp();
afterEach(() => vi.unstubAllGlobals());

const [DOCTOR, EDGE] = ['198.51.100.7', '203.0.113.9'];

/** The request reaches the app as the proxies would leave it. No connection is made. */
async function examineThrough(peer: string, headers: Record<string, string>) {
  const [contest] = await own.db.select().from(contests);
  vi.stubGlobal('fetch', (url: string) => own.fetch(new Request(url, { headers }), peer));
  return checkAddress('https://buildstake.test', contest);
}

it.each([
  ['one proxy', { 'X-Forwarded-For': DOCTOR }],
  [
    'Cloudflare and a proxy that trusts it',
    { 'X-Forwarded-For': DOCTOR, 'CF-Connecting-IP': DOCTOR },
  ],
  ['those, by IPv6', { 'X-Forwarded-For': '2001:db8::7', 'CF-Connecting-IP': '2001:DB8:0::7' }],
])('doctor passes %s', async (_way, headers) => {
  expect((await examineThrough('127.0.0.1', headers)).level).toBe('ok');
});

it.each([
  ['a proxy that names nobody', '127.0.0.1', {}, 'append'],
  ['one that is not trusted', '192.0.2.1', { 'X-Forwarded-For': DOCTOR }, 'trusted_proxies'],
  [
    'Cloudflare before Caddy',
    '::1',
    { 'X-Forwarded-For': EDGE, 'CF-Connecting-IP': DOCTOR },
    'Cloudflare',
  ],
  ['any two that append', '::1', { 'X-Forwarded-For': `${DOCTOR}, ${EDGE}` }, 'Another proxy'],
])('doctor warns of %s', async (_way, peer, headers, mend) => {
  expect(await examineThrough(peer, headers)).toEqual({
    level: 'warn',
    text: expect.stringContaining('visitors share one rate limit'),
    mend: expect.stringContaining(mend),
  });
});
