import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { sql } from 'drizzle-orm';
import { describe, expect, it, onTestFinished } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { probeNodes } from '#server/operations/deployment/probe-nodes.ts';
import { watchEndpoints } from '#server/platform/chain/endpoints.ts';
import { notify } from '#server/platform/db/database.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { relay } from '#server/web/rpc/relay.ts';
import { openLive } from '../support/live.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signIn } from '../support/users.ts';
import { askFaucet, walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();

/** Answers each request as `answer` says, given its path and its body. */
async function nodeThat(answer: (path: string, body: string) => Promise<Response> | Response) {
  const server = createServer(async (request, response) => {
    const reply = await answer(String(request.url), await text(request));
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

it('asks the next RPC endpoint when one fails, and answers 502 when all do', async () => {
  const broken = await nodeThat(() => new Response('Overloaded', { status: 503 }));
  expect(await relay(watchEndpoints([broken, demo.chainUrl]), 'eth_chainId', [])).toMatchObject({
    result: '0x7a69',
  });
  await expect(relay(watchEndpoints([broken]), 'eth_chainId', [])).rejects.toMatchObject({
    status: 502,
  });
});

const rpcError = (message: string, status: number, code = -32000) =>
  Response.json({ jsonrpc: '2.0', id: 0, error: { code, message } }, { status });

it.each([401, 402, 403, 404])(
  'asks the next RPC endpoint after a %i with an error',
  async (status) => {
    const refusing = await nodeThat(() => rpcError('Bad key', status));
    const endpoints = watchEndpoints([refusing, demo.chainUrl]);
    expect(await relay(endpoints, 'eth_chainId', [])).toMatchObject({ result: '0x7a69' });
  },
);

it.each([200, 400])(
  'masks the key that a provider quotes in an error with status %i',
  async (status) => {
    const node = await nodeThat((path) => rpcError(`Cannot POST ${path} as pass/word1`, status));
    const url = `${node.replace('//', '//me:pass%2Fword1@')}/v2/SECRETKEY123456?key=QUERYKEY123&v=1`;
    const masked = 'Cannot POST /v2/[secret]?key=[secret]&v=1 as [secret]';
    expect((await probeNodes({ rpcUrls: [url] }))[0]?.failure).toContain(masked);
    expect(await relay(watchEndpoints([url]), 'eth_chainId', [])).toMatchObject({
      error: { message: masked },
    });
  },
);

it.each([
  ['HTTP 429', () => new Response('Slow down', { status: 429 })],
  ['-32005 inside a 200', () => rpcError('limit exceeded', 200, -32005)],
])('rests an endpoint that answers %s, and asks it again later', async (_name, refuse) => {
  let [asked, now] = [0, 1];
  const spent = await nodeThat(() => {
    asked++;
    return refuse();
  });
  const endpoints = watchEndpoints([spent, demo.chainUrl], 1000, () => now);
  for (const _ of [1, 2, 3]) {
    expect(await relay(endpoints, 'eth_chainId', [])).toEqual({ result: '0x7a69' });
  }
  expect([asked, endpoints.map(({ load }) => load())]).toEqual([1, [1, 0.003]]);
  now += 6 * MINUTE;
  expect(endpoints.map(({ load }) => load())).toEqual([0, 0]);
  await relay(endpoints, 'eth_chainId', []);
  expect(asked).toBe(2);
});

it('asks the next endpoint for logs that one refuses, and does not rest that one', async () => {
  const noLogs = await nodeThat(() => rpcError('limit exceeded', 200, -32005));
  const endpoints = watchEndpoints([noLogs, demo.chainUrl], 1000);
  expect((await relay(endpoints, 'eth_getLogs', [{}])).result).toBeInstanceOf(Array);
  expect(endpoints[0].load()).toBe(0.001);
});

describe.runIf(process.env.TEST_DATABASE_URL)('on PostgreSQL', () => {
  it("hears another process's notifications, and keeps it out of exclusive work", async () => {
    const other = await openPostgres(demo.data.databaseUrl ?? '', demo.services.log);
    const live = await openLive(demo.url);
    const order: string[] = [];
    let theirs: Promise<unknown> | undefined;
    await demo.services.exclusively('test', async () => {
      theirs = other.exclusively('test', async () => order.push('theirs'));
      await notify(other.db, 'contest');
      expect(await live.next('contest')).toBe(true);
      const waiting = sql`not granted and database = (select oid from pg_database where datname = current_database())`;
      await expect.poll(() => other.db.$count(sql`pg_locks`, waiting), { timeout: 10_000 }).toBe(1);
      order.push('ours');
    });
    await theirs;
    expect(order).toEqual(['ours', 'theirs']);
    await Promise.all([live.close(), other.close()]);
  });

  it('carries on after losing every connection, and tells open pages to ask again', async () => {
    const user = await signIn(demo.url);
    const live = await openLive(demo.url);
    const cut = sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() order by pid = pg_backend_pid()`;
    await expect(demo.services.db.execute(cut)).rejects.toThrow();
    expect(await live.next('contest')).toBe(true);

    await askFaucet(user);
    await demo.background.runJobs();
    expect(await live.next('chain')).toBe(true);
    expect(await (await walletOf(user)).points()).toBe(1000n * BP);
    await live.close();
  });
});
