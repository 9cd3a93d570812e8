import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { client } from '#tests/server/support/client.ts';
import { createData, type DemoData, removeData } from '#tests/server/support/data.ts';
import { openLive, untilLive } from '#tests/server/support/live.ts';
import { signIn } from '#tests/server/support/users.ts';
import { askFaucet, fund, walletOf } from '#tests/server/support/wallet.ts';
import { descendantsOf, run, stillAlive } from './support/command.ts';

let data: DemoData;
beforeAll(async () => {
  data = await createData();
});
afterAll(() => removeData(data));

it('recovers from being killed twice during its first start', async () => {
  for (const step of ['Opening the database', 'Deploying']) {
    const command = run(data);
    await command.printed(step);
    process.kill(command.pid, 'SIGKILL');
    await command.ended;
  }
  const { url } = await run(data).ready();
  expect((await client(url).read('/api/contests/current')).statistics.total_devs).toBe(60);
});

it('answers 503 until it is ready, then prints its address and writes run.json', async () => {
  const first = run(data);
  const { url } = await first.ready();
  first.pressCtrlC();
  expect((await first.ended).output).toContain(`running at ${url}`);

  const command = run(data, '--port', new URL(url).port);
  await command.printed('Opening the database');
  expect((await fetch(`${url}/healthz`)).status).toBe(503);
  const chain_url = expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/);
  expect(await command.ready()).toEqual({ url, chain_url, pid: command.pid });
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
});

it.each(['Ctrl-C', 'SIGTERM'])(
  'on %s leaves no process behind and keeps the last stake',
  async (how) => {
    const command = run(data);
    const { url } = await command.ready();
    const user = await signIn(url);
    await fund(user);
    const children = descendantsOf(command.pid);
    expect(children).toHaveLength(2);
    await openLive(url);
    await (await walletOf(user)).stake((await user.profile('bo')).address, 250n * BP);

    if (how === 'Ctrl-C') command.pressCtrlC();
    else process.kill(command.pid, 'SIGTERM');
    expect((await command.ended).code).toBe(0);
    expect(stillAlive(children)).toEqual([]);
    expect(existsSync(join(data.dataFolder, 'run.json'))).toBe(false);

    const next = await run(data).ready();
    const stakes = await client(next.url, user.token).read('/api/staking/devs');
    expect(stakes.data).toMatchObject([{ staking_amount: String(250n * BP) }]);
  },
);

it('after kill -9 amid payouts leaves no chain running, and pays each once on restart', async () => {
  const command = run(data);
  const { url } = await command.ready();
  const users = await Promise.all([1, 2, 3, 4, 5, 6].map(() => signIn(url)));
  const children = descendantsOf(command.pid);
  const live = await openLive(url);
  await Promise.all(users.map(askFaucet));
  await live.next('chain');
  process.kill(command.pid, 'SIGKILL');
  await command.ended;
  await expect.poll(() => stillAlive(children), { timeout: 10_000 }).toEqual([]);

  const next = await run(data).ready();
  for (const { account } of users) {
    const user = await signIn(next.url, account);
    await untilLive(
      next.url,
      async () => (await user.read('/api/faucet/history')).status === 'paid',
    );
    expect(await (await walletOf(user)).points()).toBe(1000n * BP);
  }
});

it('refuses a busy port and a folder in use, and leaves their owner running', async () => {
  const owner = await run(data).ready();
  const { port } = new URL(owner.url);
  const elsewhere = await createData();
  onTestFinished(() => removeData(elsewhere));

  expect(await run(elsewhere, '--port', port).ended).toEqual({
    code: 1,
    output: `Port ${port} is already in use. Choose another with --port.\n`,
  });
  expect(await run(data).ended).toEqual({
    code: 1,
    output: expect.stringContaining(
      `${data.dataFolder} is in use by another Buildstake (process ${owner.pid})`,
    ),
  });
  expect((await fetch(`${owner.url}/healthz`)).status).toBe(200);
  expect(existsSync(join(data.dataFolder, 'run.json'))).toBe(true);
});

it('stops with a message when its chain dies', async () => {
  const command = run(data);
  await command.ready();
  const [, anvil] = descendantsOf(command.pid);
  process.kill(anvil as number, 'SIGKILL');
  const output = expect.stringContaining('The chain stopped unexpectedly.');
  expect(await command.ended).toEqual({ code: 1, output });
});

it('erases nothing when the saved chain is missing', async () => {
  const state = join(data.dataFolder, 'chain.json');
  await rename(state, `${state}.aside`);
  onTestFinished(() => rename(`${state}.aside`, state));
  expect(await run(data).ended).toEqual({
    code: 1,
    output: expect.stringContaining('chain is missing'),
  });
});

it.each([
  ['--port', '70000', 2, 'from 0 to 65535'],
  ['--origin', 'localhost:5173', 2, 'an address such as'],
  ['--data', process.execPath, 1, 'cannot be used'],
])('explains a bad %s', async (flag, value, code, advice) => {
  expect(await run(data, flag, value).ended).toEqual({
    code,
    output: expect.stringContaining(advice),
  });
});
