import { sql } from 'drizzle-orm';
import { createPublicClient, http } from 'viem';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '#domain/time.ts';
import { createApp } from '#server/app.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Api } from '#server/platform/http/api.ts';
import { listen } from '#server/platform/http/listen.ts';
import { claimJobs, enqueue, LEASE } from '#server/platform/jobs/queue.ts';
import { HopelessJobError, runDueJobs } from '#server/platform/jobs/runner.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { readFailedJobs } from '#server/platform/vitals/vitals.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { shutDown } from '#server/web/monitoring/shut-down.ts';
import { client } from '../support/client.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';

const own = useOwnApp();
const METRICS_TOKEN = 'a-token-for-prometheus';

beforeEach(() => own.db.delete(jobs));
afterEach(() => vi.useRealTimers());

function watchedApp(extend?: (api: Api) => void) {
  const lines: string[] = [];
  const log = createLogger({ METRICS_TOKEN }, 'info', { write: (line) => lines.push(line) });
  const services = { ...own.services, log, guards: { metricsToken: METRICS_TOKEN } };
  const app = createApp(services, { distFolder: 'no-page', extend });
  const as = (token?: string) =>
    client(IN_PROCESS_URL, token, async (request) => app.answer(request, '192.0.2.1'));
  return { app, log, lines, as };
}

function runJob(run: () => Promise<unknown>) {
  return runDueJobs(own.services, {
    test: { run: async () => void (await run()), giveUp: async () => {} },
  });
}

/** A real failure of viem's, whose message quotes the address. Nothing is sent. */
function askKeyedNode() {
  const fetchFn = () => Promise.reject(new Error('refused'));
  const transport = http('https://rpc.example/v3/hush-key?k=hush', { fetchFn, retryCount: 0 });
  return createPublicClient({ transport }).getChainId();
}

function latch() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  return { open, opened };
}

it('logs a request by its route, without its token, cookie or query', async () => {
  const { as, lines } = watchedApp();
  const user = await own.newUser();
  const token = await user.login();
  const path = '/api/passport/github/login/callback/?code=hush-code&state=hush-state';
  await as(token).send('GET', path, { headers: { Cookie: 'buildstake_token=hush-cookie' } });
  const { headers } = await as(token).send('GET', '/api/projects/hush');
  expect(lines).toHaveLength(2);
  expect(JSON.parse(lines[1] ?? '')).toMatchObject({
    level: 'info',
    request: headers.get('Request-Id'),
    method: 'GET',
    route: '/api/projects/:project_name',
    status: 404,
    user: user.id,
    client: '192.0.2.1',
  });
  expect(lines.join()).not.toMatch(new RegExp(`hush|${token}`));
});

it('logs a failure’s cause without keys, passwords or a query’s values', async () => {
  const { as, log, lines } = watchedApp((api) => {
    api.get('/api/node', async (c) => c.json(await askKeyedNode()));
    api.get('/api/query', async (c) => c.json(await own.db.execute(sql`select ${'hush'}, 1 / 0`)));
  });
  expect((await as().send('GET', '/api/node')).status).toBe(503);
  expect((await as().send('GET', '/api/query')).status).toBe(500);
  log.warn({ db: 'postgres://me:hush@p@db.example:5432/x?password=hush' }, `Sent ${METRICS_TOKEN}`);
  const messages = lines.flatMap((line) => JSON.parse(line).err?.message ?? []);
  expect(messages).toEqual([
    expect.stringContaining('refused'),
    expect.stringContaining('by zero'),
  ]);
  expect(JSON.parse(lines.at(-1) ?? '')).toMatchObject({
    db: 'postgres://db.example:5432/…',
    msg: 'Sent [secret]',
  });
  expect(lines.join()).not.toContain('hush');
});

it('serves metrics to the holder of the token alone, also while the chain is down', async () => {
  const { as } = watchedApp();
  await enqueue(own.db, 'test', {}, own.wallClock.now());
  await runJob(() => Promise.reject(new HopelessJobError('Refused by https://rpc.example/hush')));
  await enqueue(own.db, 'test', {}, own.wallClock.now() - 7 * SECOND);
  await as().read('/api/topics');

  const unset = await client(IN_PROCESS_URL, METRICS_TOKEN, own.fetch).send('GET', '/metrics');
  const callers = [as(), as(await (await own.newUser()).login())];
  const refused = await Promise.all(callers.map((caller) => caller.send('GET', '/metrics')));
  expect([unset, ...refused].map(({ status }) => status)).toEqual([404, 403, 403]);

  const text: string = await as(METRICS_TOKEN).read('/metrics');
  expect(text.split('\n')).toEqual(
    expect.arrayContaining([
      'buildstake_request_seconds_count{method="GET",route="/api/topics",status="200"} 1',
      'buildstake_jobs_waiting{kind="test"} 1',
      'buildstake_jobs_failed{kind="test"} 1',
      'buildstake_jobs_overdue_seconds{kind="test"} 7',
      'buildstake_chain_up 0',
    ]),
  );
  expect(text).not.toMatch(/operator_gas|indexer_lag/);
  expect(await readFailedJobs(own.db, 10)).toMatchObject([
    { lastError: 'Refused by https://rpc.example/…' },
  ]);
});

it('is ready without a chain, and stops only after the request under way', async () => {
  const [arrival, leave] = [latch(), latch()];
  const { app, log, as } = watchedApp((api) =>
    api.get('/api/slow', async (c) => {
      arrival.open();
      await leave.opened;
      return c.json({ isClosed });
    }),
  );
  let isClosed = false;
  const close = async () => {
    isClosed = true;
  };
  const listener = await listen('127.0.0.1', 0, systemClock);
  listener.answerWith(app.answer);
  const visitor = client(`http://127.0.0.1:${listener.port}`);
  expect(await visitor.read('/readyz')).toEqual({ ok: true });

  const slow = visitor.read('/api/slow');
  await arrival.opened;
  const stopped = shutDown({ listener, app, log, database: { close } });
  expect((await as().send('GET', '/readyz')).status).toBe(503);
  leave.open();
  expect(await slow).toEqual({ isClosed: false });
  await stopped;
  expect(isClosed).toBe(true);
});

it('keeps a job through a chain outage of any length', async () => {
  await enqueue(own.db, 'test', {}, own.wallClock.now());
  const run = vi.fn(askKeyedNode);
  for (let attempt = 0; attempt < 30; attempt++) {
    await runJob(run);
    own.wallClock.advance(MINUTE);
  }
  expect(run).toHaveBeenCalledTimes(30);
  expect(await own.db.select().from(jobs)).toMatchObject([
    { attempts: 0, failedAt: null, lastError: expect.not.stringContaining('hush') },
  ]);
});

it('keeps a long job from other runners', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  await enqueue(own.db, 'test', {}, own.wallClock.now());
  const [start, end] = [latch(), latch()];
  const running = runJob(() => {
    start.open();
    return end.opened;
  });
  await start.opened;
  own.wallClock.advance(LEASE);
  vi.advanceTimersByTime(LEASE / 4);
  const leaseEnd = async () => (await own.db.select().from(jobs))[0]?.runAt.getTime();
  await vi.waitFor(async () => expect(await leaseEnd()).toBe(own.wallClock.now() + LEASE));
  expect(await claimJobs(own.db, 'test', 1, own.wallClock.now())).toEqual([]);
  end.open();
  await running;
  expect(await own.db.$count(jobs)).toBe(0);
});
