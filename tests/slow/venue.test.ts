import { afterAll, beforeAll, expect, it } from 'vitest';
import { VENUE } from '#domain/web/rate-limits.ts';
import { type App, createApp } from '#server/app.ts';
import { client } from '#tests/server/support/client.ts';
import { IN_PROCESS_URL } from '#tests/server/support/in-process.ts';
import { useOwnApp } from '#tests/server/support/own-app.ts';
import { signedBySolana, withWallet } from '#tests/server/support/passport.ts';

// The clock stands still, so all of this falls in one window of every limit.
const own = useOwnApp();
let app: App;
beforeAll(() => {
  app = createApp({ ...own.services, guards: {} }, { distFolder: 'no-page' });
});
afterAll(() => app.stop());

const answer = async (request: Request) => app.answer(request, '192.0.2.1');
const visitor = client(IN_PROCESS_URL, undefined, answer);

/** What a browser asks from opening the page to its third transaction, each RPC call counted. */
const CALLS = 180;

it('lets a whole venue sign in, stay live, join, draw and transact', {
  timeout: 180_000,
}, async () => {
  const { id } = await visitor.read('/api/contests/current');
  const reads = Array(CALLS / 2).fill({ method: 'eth_blockNumber' });
  async function attend() {
    const login = await withWallet(visitor, 'login');
    const person = client(IN_PROCESS_URL, login.body.token, answer);
    const send = { method: 'eth_sendRawTransaction', params: ['0x'] };
    // This app has no chain: the guards count these, and then nothing answers them.
    const onChain = [
      await person.post('/api/faucet/history', { address: login.body.user?.wallet_address }),
      await person.post('/api/json-rpc/31337', reads),
      await person.post('/api/json-rpc/31337', reads),
      await person.post('/api/json-rpc/31337', [send, send, send]),
    ];
    return {
      login: login.status,
      live: (await answer(new Request(`${IN_PROCESS_URL}/api/live`))).status,
      join: (await person.post(`/api/event/events-published/${id}/join/`, {})).status,
      isLimited: onChain.some(({ status }) => status === 429),
    };
  }
  const served = { login: 200, live: 200, join: 200, isLimited: false };
  expect(await Promise.all(Array.from({ length: VENUE }, attend))).toEqual(
    Array(VENUE).fill(served),
  );
  expect(
    (await visitor.post('/api/passport/solana/login/', await signedBySolana(visitor))).status,
  ).toBe(200);
});

it('gives the same address 120 guesses a minute at passwords and codes, in all', async () => {
  const paths = ['/api/passport/login/', '/api/passport/device/login/'];
  const statuses: number[] = [];
  for (let n = 0; n < 122; n++) statuses.push((await visitor.post(paths[n % 2], {})).status);
  expect(statuses).toEqual([...Array(120).fill(400), 429, 429]);
});
