// One `serve` process that is killed, or that loses its chain.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import pg from 'pg';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { HOUR, SECOND } from '#domain/time.ts';
import { LEASE } from '#server/platform/jobs/queue.ts';
import { ok } from '#tests/server/support/projects.ts';
import { signIn } from '#tests/server/support/users.ts';
import { askFaucet } from '#tests/server/support/wallet.ts';
import { holdCall, PATIENTLY, useLiveContest } from './support/live-contest.ts';
import { aheadBy } from './support/organiser.ts';
import { outage } from './support/outside.ts';

const contest = useLiveContest();
const anvil = () => contest.outside.chain.controls;
let server: Awaited<ReturnType<typeof contest.organiser.serve>>;
let ahead = 0;

/** The new process's clock is this much later, so no test waits for a lease or a pause to end. */
async function startAfter(ms: number, env = {}) {
  ahead += ms;
  server = await contest.organiser.serve({ ...aheadBy(ahead), ...env });
}
beforeAll(() => startAfter(0));

describe('after kill -9, a payout and the one queued behind it are each paid once', () => {
  /** `reach` resolves when the first payout has got to the point, with what to do after the kill. */
  async function killAt(reach: () => Promise<(() => Promise<unknown>) | undefined>) {
    const [first, queued] = await Promise.all([signIn(server.url), signIn(server.url)]);
    const before = await contest.sentCount();
    const reached = reach();
    await ok(askFaucet(first));
    const afterKill = await reached;
    await ok(askFaucet(queued));
    await server.kill();
    await afterKill?.();
    expect((await contest.ask('table buildstake.jobs')).length).toBeGreaterThan(0);
    await startAfter(LEASE);
    await contest.expectPaidOnce(first, queued);
    expect(await contest.sentCount()).toBe(before + 2);
  }

  it.each([
    ['when the job has just been claimed', 'eth_getTransactionCount', 'before'],
    ['when the grant has been simulated', 'eth_estimateGas', 'after'],
    ['when it is signed, and lost on the way', 'eth_sendRawTransaction', 'before'],
    ['when it is mined, and the answer lost', 'eth_sendRawTransaction', 'after'],
    ['when its receipt is being read', 'eth_getTransactionReceipt', 'after'],
    ['when its event is being read', 'eth_getBlockReceipts', 'after'],
  ] as const)('%s', (_point, method, when) =>
    killAt(async () => void (await holdCall(contest, method, when))),
  );

  it('when it waits to be mined, and still waits after the restart', async () => {
    await anvil().setAutomine(false);
    await killAt(async () => {
      await holdCall(contest, 'eth_sendRawTransaction', 'after');
      // Nothing is mined until the node has taken a replacement.
      return async () => {
        contest.outside.chain.interfere = async ({ method }, forward) => {
          const answer = await forward();
          const isSend = method === 'eth_sendRawTransaction';
          if (isSend && (await answer.clone().json()).result) await anvil().mine({ blocks: 1 });
          return answer;
        };
      };
    });
  });

  it.each([
    ['when it is being marked as paid', `payouts where status = 'pending'`],
    ['when its job is being removed', 'jobs'],
  ])('%s', (_point, rows) =>
    killAt(async () => {
      const release = await holdCall(contest, 'eth_sendRawTransaction', 'before');
      const blocker = new pg.Client(contest.databaseUrl);
      await blocker.connect();
      await blocker.query(`begin; select from buildstake.${rows} for share`);
      release();
      const waiting = `from pg_stat_activity where wait_event = 'transactionid'`;
      await expect.poll(() => contest.ask(`select ${waiting}`), PATIENTLY).toHaveLength(1);
      // PostgreSQL would finish the dead process's statement once the rows were free.
      return () =>
        contest.ask(`select pg_terminate_backend(pid, 5000) ${waiting}`).then(() => blocker.end());
    }),
  );
});

it.each(['drops its connections', 'hangs'])('goes round a first RPC that %s', async (fault) => {
  const { url } = contest.outside.chain;
  let isBroken = false;
  let wasted = 0;
  const first = createServer(async (request, response) => {
    if (!isBroken) {
      const answer = await fetch(url, { method: 'POST', body: await text(request) });
      response.end(await answer.text());
      return;
    }
    wasted++;
    if (fault !== 'hangs') request.socket.destroy();
  });
  await once(first.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => first.close().closeAllConnections());
  await server.stop();
  const firstUrl = `http://127.0.0.1:${(first.address() as AddressInfo).port}`;
  await startAfter(0, { BUILDSTAKE_RPC_URLS: `${firstUrl},${url}` });

  isBroken = true;
  const user = await signIn(server.url);
  await ok(askFaucet(user));
  await contest.expectPaidOnce(user);
  for (let n = 0; n < 20; n++) {
    const reply = await ok(user.post('/api/json-rpc/31337', { method: 'eth_chainId' }));
    expect(reply.result).toBe('0x7a69');
  }
  expect(wasted).toBeGreaterThan(0);
  expect(wasted).toBeLessThan(6);
});

it('serves the contest and the feed with the chain down, and pays when it is back', async () => {
  contest.outside.chain.interfere = outage;
  await server.stop();
  await startAfter(0);
  const user = await signIn(server.url);
  const post = await ok(user.post('/api/posts', { content: 'No chain today' }));
  await ok(user.post(`/api/posts/${post.id}/like`));
  await ok(user.post(`/api/posts/${post.id}/comments`, { content: 'Nor tomorrow' }));
  const lists = ['/api/posts', '/api/submissions', '/api/staking/history', '/api/projects'];
  for (const path of ['/readyz', await user.directoryPath(), ...lists]) await user.read(path);
  expect((await user.post('/api/json-rpc/31337', { method: 'eth_chainId' })).status).toBe(502);

  await ok(askFaucet(user));
  const jobs = () => contest.ask('select attempts, failed_at, last_error from buildstake.jobs');
  const untouched = [{ attempts: 0, failed_at: null, last_error: expect.stringContaining('503') }];
  await expect.poll(jobs, PATIENTLY).toEqual(untouched);
  await server.stop();
  await startAfter(12 * HOUR);
  await expect.poll(server.output, { timeout: 30 * SECOND }).toContain('A job failed');
  await expect.poll(jobs, PATIENTLY).toEqual(untouched);

  contest.outside.chain.interfere = undefined;
  await contest.expectPaidOnce(user);
});
