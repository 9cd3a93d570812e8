// Two `serve` processes on one PostgreSQL and one chain.
import { sql } from 'drizzle-orm';
import { createWalletClient, type Hex, http, parseGwei, parseTransaction } from 'viem';
import { foundry } from 'viem/chains';
import { beforeAll, expect, it } from 'vitest';
import { stakingAbi } from '#domain/abi/staking.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import { isDatabaseOutage } from '#server/platform/db/outage.ts';
import { client } from '#tests/server/support/client.ts';
import { claimNft, NFT } from '#tests/server/support/journey.ts';
import { openLive } from '#tests/server/support/live.ts';
import { plain } from '#tests/server/support/pictures.ts';
import { ok } from '#tests/server/support/projects.ts';
import { LOGIN, newAccount, signedLogin, signIn, type User } from '#tests/server/support/users.ts';
import { askFaucet } from '#tests/server/support/wallet.ts';
import { holdCall, PATIENTLY, useLiveContest } from './support/live-contest.ts';
import { DATABASE_PASSWORD, openDatabase, RPC_KEY } from './support/outside.ts';

const contest = useLiveContest();
const METRICS_TOKEN = 'a-token-for-prometheus';
const anvil = () => contest.outside.chain.controls;

type Replica = Awaited<ReturnType<typeof contest.organiser.serve>>;
let one: Replica;
let two: Replica;

async function startBoth() {
  const { serve } = contest.organiser;
  [one, two] = await Promise.all([serve({ METRICS_TOKEN }), serve({ METRICS_TOKEN }, 0)]);
}
beforeAll(startBoth);

const onTwo = (user: User): User => ({ ...user, ...client(two.url, user.token) });
const onBoth = <T>(ask: (visitor: ReturnType<typeof client>) => Promise<T>) =>
  Promise.all([one, two].map(({ url }) => ask(client(url))));
const readiness = () => onBoth(async ({ send }) => (await send('GET', '/readyz')).status);

it('shares a nonce, a login, an upload and a sign-out', async () => {
  const { token } = await ok(client(two.url).post(LOGIN, await signedLogin(one.url, newAccount())));
  const raw = new Uint8Array(await plain().png().toBuffer());
  const image = await ok(client(one.url, token).send('POST', '/api/uploads', { raw }));
  const post = await ok(client(two.url, token).post('/api/posts', { images: [image.id] }));
  expect((await fetch(two.url + image.url)).headers.get('Content-Type')).toBe('image/webp');
  expect((await client(one.url).read(`/api/posts/${post.id}`)).images).toEqual([image]);
  await ok(client(one.url, token).post('/api/passport/logout/'));
  expect((await client(two.url, token).send('GET', '/api/passport/user/')).status).toBe(401);
});

it('runs each job once, and tells the pages of both', async () => {
  const users = await Promise.all(Array.from({ length: 12 }, () => signIn(one.url)));
  const streams = await Promise.all([one, two].map(({ url }) => openLive(url)));
  const before = await contest.sentCount();
  const replies = await Promise.all(users.flatMap((user) => [user, onTwo(user)].map(askFaucet)));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(12);
  await contest.expectPaidOnce(...users);
  expect(await contest.sentCount()).toBe(before + 12);
  for (const stream of streams) expect(await stream.next('chain')).toBe(true);
  await Promise.all(streams.map((stream) => stream.close()));

  const runs = () =>
    [one, two].map(({ output }) => output().match(/"job":\d+,"kind":"payout".*/g) ?? []);
  await expect.poll(() => runs().flat().length, PATIENTLY).toBe(12);
  for (const lines of runs()) {
    expect(lines.length).toBeGreaterThan(0);
    for (const line of lines) expect(line).toContain('"attempt":1,"msg":"Finished a job"');
  }
});

it('reports the operator’s gas, and the lag of an indexer that is held up', async () => {
  const metric = async (name: string) => {
    const text = await client(two.url, METRICS_TOKEN).read('/metrics');
    return Number(new RegExp(`^buildstake_${name} (.+)$`, 'm').exec(text)?.[1]);
  };
  const gas = Number(await anvil().getBalance(contest.operator)) / 1e18;
  expect(await metric('operator_gas')).toBeCloseTo(gas, 9);
  const held = holdCall(contest, 'eth_getBlockByNumber', 'before');
  const release = await held;
  await anvil().mine({ blocks: 3 });
  expect(await metric('indexer_lag_blocks')).toBe(3);
  release();
  await expect.poll(() => metric('indexer_lag_blocks'), PATIENTLY).toBe(0);
});

it('outlives a crash of the database in the middle of a payout', async () => {
  const [user, later] = await Promise.all([signIn(one.url), signIn(one.url)]);
  const live = await openLive(two.url);
  const sent = holdCall(contest, 'eth_sendRawTransaction', 'before');
  await askFaucet(user);
  const release = await sent;

  const startDatabase = await contest.crashDatabase();
  expect(await readiness()).toEqual([503, 503]);
  expect(await onBoth(({ read }) => read('/healthz'))).toEqual([{ ok: true }, { ok: true }]);
  // A 503, which the page's outbox waits out.
  const refused = await user.post('/api/posts', { content: 'Still there?' });
  expect([refused.status, refused.headers.get('Retry-After')]).toEqual([503, '2']);
  await startDatabase();

  await expect.poll(readiness, PATIENTLY).toEqual([200, 200]);
  // Nothing has happened to the contest: this stands for whatever was missed.
  expect(await live.next('contest')).toBe(true);
  await live.close();
  await ok(askFaucet(onTwo(later)));
  release();
  await contest.expectPaidOnce(user, later);

  const streams = await Promise.all([one, two].map(({ url }) => openLive(url)));
  await contest.ask(`notify buildstake, 'contest'`);
  for (const stream of streams) expect(await stream.next('contest')).toBe(true);
  await Promise.all(streams.map((stream) => stream.close()));
});

it('keeps its pool when connections die just as transactions begin', async () => {
  const { db, close } = await openDatabase(contest.databaseUrl);
  // More rounds than the pool has connections.
  for (let round = 0; round < 12; round++) {
    const own = await db.select({ pid: sql<number>`pid` }).from(sql`pg_backend_pid() pid`);
    // In one tick, so that the pool hands the connection out before it hears of its end.
    process.kill(onlyRow(own).pid, 'SIGTERM');
    await expect(db.transaction(async () => {})).rejects.toSatisfy(isDatabaseOutage);
  }
  expect(await db.transaction(async () => 'alive')).toBe('alive');
  await close();
});

it.each([
  ['payout', askFaucet, (user: User) => contest.expectPaidOnce(user)],
  ['relayed attestation', (user: User) => claimNft(user, NFT.backer), expectAttested],
])('replaces a %s that a jump in fees left stuck', async (_kind, order, expectDone) => {
  const user = await signIn(one.url);
  const nonce = await contest.sentCount();
  const offers: ReturnType<typeof parseTransaction>[] = [];
  await anvil().setAutomine(false);
  contest.outside.chain.interfere = async ({ method, params }, forward) => {
    const answer = await forward();
    if (method === 'eth_sendRawTransaction') offers.push(parseTransaction(params[0] as Hex));
    return answer;
  };
  await ok(order(user));
  await expect.poll(() => offers.length, PATIENTLY).toBeGreaterThan(0);

  const baseFeePerGas = 20n * (offers[0]?.maxFeePerGas ?? 0n);
  async function mineDearBlock() {
    await anvil().setNextBlockBaseFeePerGas({ baseFeePerGas });
    await anvil().mine({ blocks: 1 });
    return contest.sentCount();
  }
  expect(await mineDearBlock()).toBe(nonce);
  await expect.poll(mineDearBlock, PATIENTLY).toBe(nonce + 1);
  await expectDone(user);
  expect(new Set(offers.map((offer) => offer.nonce))).toEqual(new Set([nonce]));
  expect(offers.at(-1)?.maxFeePerGas).toBeGreaterThanOrEqual(baseFeePerGas);

  await anvil().setNextBlockBaseFeePerGas({ baseFeePerGas: parseGwei('1') });
  await anvil().mine({ blocks: 1 });
});

async function expectAttested(user: User) {
  const statuses = async () =>
    (await user.read('/api/campaign/campaigns/1/gas-free-task-status/')).data;
  await expect.poll(statuses, PATIENTLY).toContainEqual({ nft_id: NFT.backer, status: 'done' });
  await expect.poll(() => contest.ask('table buildstake.jobs'), PATIENTLY).toEqual([]);
}

it('pays and attests again, once, what a reorg took back', async () => {
  const user = await signIn(one.url);
  const before = await contest.sentCount();
  const id = await anvil().snapshot();
  await Promise.all([ok(askFaucet(user)), ok(claimNft(user, NFT.backer))]);
  await contest.expectPaidOnce(user);
  await expectAttested(user);

  await anvil().revert({ id });
  await anvil().mine({ blocks: 5 });
  await expect.poll(contest.sentCount, PATIENTLY).toBe(before + 2);
  await contest.expectPaidOnce(onTwo(user));
  await expectAttested(user);
  expect(await contest.sentCount()).toBe(before + 2);
});

it('finishes the payout under way when it is told to stop', async () => {
  const user = await signIn(one.url);
  const sent = holdCall(contest, 'eth_sendRawTransaction', 'before');
  await askFaucet(user);
  const release = await sent;
  const stopped = Promise.all([one.stop(), two.stop()]);
  await expect
    .poll(() => [one, two].every(({ output }) => output().includes('"Stopping"')), PATIENTLY)
    .toBe(true);
  release();
  expect(await stopped).toMatchObject(
    Array(2).fill({ code: 0, output: expect.stringContaining('"Stopped"') }),
  );
  expect(await contest.ask('table buildstake.jobs')).toEqual([]);
  await startBoth();
  await contest.expectPaidOnce(user);
});

it('ends when the chain says so, also after a restart, and goes on if that is reorged away', async () => {
  const read = () => onBoth((visitor) => visitor.read('/api/contests/current'));
  const stages = async () => (await read()).map(({ stage }) => stage);
  const [planned] = await read();
  const live = await openLive(two.url);
  const id = await anvil().snapshot();
  const transport = http(contest.outside.chain.url);
  await createWalletClient({ account: contest.operator, chain: foundry, transport }).writeContract({
    address: planned.stake_contract.address,
    abi: stakingAbi,
    functionName: 'endEarly',
    gas: 500_000n,
  });
  expect(await live.next('contest')).toBe(true);
  await Promise.all([one.stop(), two.stop()]);
  await startBoth();
  await expect.poll(stages, PATIENTLY).toEqual(['ended', 'ended']);

  await anvil().revert({ id });
  await expect.poll(stages, PATIENTLY).toEqual(['ongoing', 'ongoing']);
  expect((await read())[0].ended_at).toBe(planned.ended_at);
});

it('has logged no secret through all of that', () => {
  const printed = contest.organiser.everythingPrinted();
  expect(printed).toContain('Lost a database connection');
  for (const secret of [RPC_KEY, DATABASE_PASSWORD, METRICS_TOKEN]) {
    expect(printed).not.toContain(secret);
  }
});
