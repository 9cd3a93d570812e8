// One contest, from `init` to the payouts, with nothing of the demo. The tests run in order.
import { readdir, readFile, stat } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { beforeAll, expect, it } from 'vitest';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import type { Mission, Project } from '#domain/api/types.ts';
import { BP } from '#domain/points/staking.ts';
import { DAY, MINUTE, SECOND, WEEK } from '#domain/time.ts';
import { client } from '#tests/server/support/client.ts';
import { comeBack } from '#tests/server/support/github.ts';
import { claimNft, NFT } from '#tests/server/support/journey.ts';
import { boundProject, ok, submit } from '#tests/server/support/projects.ts';
import { newAccount, signIn, type User } from '#tests/server/support/users.ts';
import { askFaucet, fund, untilIndexed, walletOf } from '#tests/server/support/wallet.ts';
import {
  aheadBy,
  cleanUpAfterOrganisers,
  newOrganiser,
  type Organiser,
  PASSWORD,
} from './support/organiser.ts';
import { DATABASE_PASSWORD, outage, query, RPC_KEY, useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

const TITLE = '=HYPERLINK("x"), “Kiln”';
const SHEETS = [
  'awaiting-address.csv',
  'builders.csv',
  'contacts.csv',
  'late-payouts.csv',
  'payments.csv',
  'payouts.csv',
  'prize-ledger.csv',
  'projects.csv',
  'scouts.csv',
];
const PATIENTLY = { timeout: MINUTE };
const projectWallet = newAccount();
const organiserWallet = newAccount();
const PAID_AT = { builder: newAccount().address, scout: newAccount().address };

let databaseUrl: string;
let organiser: Organiser;
let server: Awaited<ReturnType<Organiser['serve']>>;
let builder: User;
let scout: User;
let project: Project;
let ahead = 0;

beforeAll(async () => {
  databaseUrl = await outside.newDatabase();
  organiser = await newOrganiser(outside, databaseUrl);
});

const readContest = () => client(organiser.url).read('/api/contests/current');

/** Stops the server, lets time pass, starts it again and signs both people in. */
async function pass(ms: number) {
  expect((await server.stop()).code).toBe(0);
  ahead += ms;
  await outside.chain.controls.increaseTime({ seconds: ms / SECOND });
  await outside.chain.controls.mine({ blocks: 1 });
  server = await organiser.serve(aheadBy(ahead));
  builder = await signIn(server.url, builder.account);
  scout = await signIn(server.url, scout.account);
}

/** A new user with a GitHub account, an attestation and a faucet draw. */
async function enter(nft: number) {
  const user = await signIn(server.url);
  const start = { process: 'connect', next: '/' };
  const { authorize_url } = await ok(user.post('/api/passport/github/login/', start));
  const body = new URLSearchParams({ age_in_days: '730' });
  const { headers } = await fetch(authorize_url, { method: 'POST', body, redirect: 'manual' });
  const callback = String(headers.get('Location')).replace(user.url, '');
  expect(await comeBack(user, callback)).toBe('/?github=linked');

  await ok(claimNft(user, nft));
  const statuses = () => user.read('/api/campaign/campaigns/1/gas-free-task-status/');
  await expect
    .poll(async () => (await statuses()).data, PATIENTLY)
    .toContainEqual({ nft_id: nft, status: 'done' });
  await fund(user);
  return user;
}

async function claimMission(user: User, side: string, name: string): Promise<Mission> {
  const { data } = await user.read(`/api/missions/${side}`);
  const { id } = data.find(({ mission }: Mission) => mission.name === name);
  return ok(user.post(`/api/missions/${id}/claim`));
}

function givePayoutAddress(user: User, address: string) {
  return ok(user.post('/api/missions/payout-address', { address, confirmation: address }));
}

async function readSheet(name: string) {
  return parse(await readFile(organiser.path(`results/${name}`)), { bom: true, columns: true });
}

async function expectSameResults(folder: string) {
  expect((await readdir(organiser.path(folder))).sort()).toEqual(SHEETS);
  for (const name of SHEETS) {
    const first = await readFile(organiser.path(`results/${name}`));
    expect(await readFile(organiser.path(`${folder}/${name}`)), name).toEqual(first);
  }
}

it('initialises, deploys and serves an empty contest', async () => {
  const operator = await organiser.init(
    '--title',
    'Spring Jam',
    '--prize',
    '500',
    '--organiser',
    organiserWallet.address,
  );
  expect((await stat(organiser.path('operator.keystore.json'))).mode & 0o777).toBe(0o600);
  await organiser.edit(({ rewards, faucet }) => {
    // So that a few days on a newcomer's pool meet the weekly mission.
    rewards.max_apr = 60_000;
    faucet.gas = 0.02;
  });
  await organiser.fund(operator);
  expect(await organiser.run(['deploy'], {}, 'yes\n')).toMatch(/Cost +about [\d.]+ ETH/);
  server = await organiser.serve();

  expect(await readContest()).toMatchObject({
    title: 'Spring Jam',
    is_demo: false,
    stage: 'ongoing',
    prize: 500,
    statistics: { total_devs: 0, total_projects: 0, total_staked: '0' },
  });
  expect(await organiser.run(['doctor'])).toContain('0 failures');
});

it('has none of the demo’s tools', async () => {
  const visitor = client(server.url);
  for (const [method, path] of [
    ['GET', '/api/demo/people'],
    ['POST', '/api/demo/advance'],
    ['POST', '/api/demo/reset'],
    ['GET', '/api/demo/github/new'],
  ] as const) {
    expect((await visitor.send(method, path)).status, path).toBe(404);
  }
  expect(JSON.stringify(await visitor.read('/api/openapi.json'))).not.toContain('/api/demo');
});

it('takes a builder to the starter mission’s prize', async () => {
  builder = await enter(NFT.builder);
  await ok(builder.post('/api/whitelist', { contest_name: 'spring-jam' }));
  project = await ok(submit(builder, await boundProject(builder, { title: TITLE }, projectWallet)));

  const wallet = await walletOf(builder);
  const sent = wallet.client.deployContract({ abi: [], bytecode: DEMO_CONTRACT_BYTECODE });
  const proof = {
    project_id: project.id,
    contract_address: (await wallet.mined(sent)).contractAddress,
  };
  expect((await ok(builder.post('/api/contracts/verify-demo', proof))).result).toBe(true);
  expect((await claimMission(builder, 'builder', 'builder_starter')).prize_credited).toBe(10);
  await givePayoutAddress(builder, PAID_AT.builder);
  // The faucet, the initial reward and the mission.
  await expect.poll(wallet.points, PATIENTLY).toBe(1200n * BP);
});

it('takes a scout to the weekly mission’s prize', async () => {
  scout = await enter(NFT.backer);
  const wallet = await walletOf(scout);
  await wallet.stake(builder.address, 600n * BP);
  const onProject = [1, projectWallet.address, 400n * BP] as const;
  await wallet.mined(wallet.staking.write.stake(onProject, { gas: 300_000n }));

  await pass(3 * DAY);
  await untilIndexed(scout, await (await walletOf(scout)).claim());
  const mission = await claimMission(scout, 'community', 'community_weekly_staking_milestone');
  expect(mission.prize_credited).toBe(5);
  expect(await organiser.run(['export', 'early'])).toContain('Not final');
});

it('goes on serving with the chain down, and pays what was asked meanwhile', async () => {
  outside.chain.interfere = outage;
  await pass(DAY);
  expect(server.output()).toContain('The chain is not answering');
  expect((await readContest()).statistics.total_staked).toBe(String(1000n * BP));
  await ok(askFaucet(scout));
  const failures = () => query(databaseUrl, "select from buildstake.jobs where last_error > ''");
  await expect.poll(failures, PATIENTLY).not.toEqual([]);
  await organiser.run(['backup', 'outage.gz']);

  outside.chain.interfere = undefined;
  const status = async () => (await scout.read('/api/faucet/history')).status;
  await expect.poll(status, PATIENTLY).toBe('paid');
});

it('exports the results as they stood at the end', async () => {
  await pass(13 * WEEK);
  expect((await readContest()).stage).toBe('ended');
  await untilIndexed(scout, await (await walletOf(scout)).unstake(builder.address, 600n * BP));
  // The server reads everyone's last weeks from GitHub first.
  const exported = () => organiser.run(['export'], aheadBy(ahead));
  await expect.poll(exported, PATIENTLY).not.toContain('Not final');

  expect(await readSheet('builders.csv')).toMatchObject([
    { rank: '1', address: builder.address, staked_bp: '600' },
  ]);
  expect(await readSheet('projects.csv')).toMatchObject([
    { rank: '1', title: `'${TITLE}`, address: projectWallet.address, staked_bp: '400' },
  ]);
  expect(await readSheet('prize-ledger.csv')).toMatchObject([
    { address: builder.address, mission: 'builder_starter', amount: '10', bp: '100' },
    { address: scout.address, amount: '5', bp: '50' },
  ]);
  expect(await readSheet('payouts.csv')).toMatchObject([
    { address: PAID_AT.builder, amount: '10', currency: 'USDT' },
  ]);
  expect(await readSheet('awaiting-address.csv')).toMatchObject([{ amount: '5' }]);
});

it('lets only its organiser settle, after which a ban changes nothing', async () => {
  const admin = await signIn(server.url, organiserWallet);
  const { digest, ...progress } = await admin.read('/api/admin/results');
  expect(progress).toMatchObject({ stage: 'review', doubts: [] });
  expect((await scout.post('/api/admin/settlement', { digest })).status).toBe(403);
  await ok(admin.post('/api/admin/settlement', { digest }));
  // Only the settlement now holds these bytes, so the restores below must carry it.
  await ok(admin.post(`/api/admin/projects/${project.id}/ban`, { banned: true }));
  await organiser.run(['export', 'settled']);
  await expectSameResults('settled');
});

it('lists an address that comes after the settlement apart', async () => {
  const settled = await readSheet('payouts.csv');
  await givePayoutAddress(scout, PAID_AT.scout);
  await organiser.run(['export']);
  expect(await readSheet('payouts.csv')).toEqual(settled);
  expect(await readSheet('awaiting-address.csv')).toEqual([]);
  expect(await readSheet('late-payouts.csv')).toMatchObject([
    { address: PAID_AT.scout, amount: '5', currency: 'USDT' },
  ]);
});

it('restores a backup into an empty database, exports the same bytes, and serves it', async () => {
  await organiser.run(['backup', 'final.gz']);
  await server.stop();
  expect(await organiser.attempt(['restore', 'final.gz'])).toEqual({
    code: 1,
    output: expect.stringContaining('not empty'),
  });

  const restored = { DATABASE_URL: await outside.newDatabase() };
  await organiser.run(['restore', 'final.gz'], restored);
  expect(await organiser.run(['export', 'restored'], restored)).toContain('A backup was restored');
  await expectSameResults('restored');

  server = await organiser.serve({ ...restored, ...aheadBy(ahead) });
  expect((await scout.read('/api/missions/prizes')).community_earned_rewards).toBe(5);
  expect((await boundProject(builder)).id).toBe(project.id + 1);
  await server.stop();
});

it('moves to PGlite and back, reading it while it is served', { timeout: 5 * MINUTE }, async () => {
  const builtIn = { DATABASE_URL: undefined };
  await organiser.run(['restore', 'final.gz'], builtIn);
  await organiser.run(['export', 'at rest'], builtIn);
  await expectSameResults('at rest');
  expect((await organiser.attempt(['doctor'], builtIn)).output).toMatch(/^(ok|warn) +Disk/m);

  server = await organiser.serve({ ...builtIn, ...aheadBy(ahead) });
  expect(server.output()).not.toContain('DATABASE_URL');
  await organiser.run(['export', 'while served'], builtIn);
  await expectSameResults('while served');
  await organiser.run(['backup', 'pglite.gz'], builtIn);
  expect((await server.stop()).code).toBe(0);

  const restored = { DATABASE_URL: await outside.newDatabase() };
  await organiser.run(['restore', 'pglite.gz'], restored);
  await organiser.run(['export', 'back again'], restored);
  await expectSameResults('back again');
});

it('let no secret into its output, its settings or a backup', async () => {
  const { GITHUB_TOKEN, GITHUB_CLIENT_SECRET } = outside.github;
  const places = {
    output: organiser.everythingPrinted(),
    settings: await readFile(organiser.path('buildstake.json'), 'utf8'),
    backup: String(gunzipSync(await readFile(organiser.path('outage.gz')))),
  };
  for (const [place, text] of Object.entries(places)) {
    const secrets = [PASSWORD, DATABASE_PASSWORD, RPC_KEY, GITHUB_TOKEN, GITHUB_CLIENT_SECRET];
    expect(
      secrets.filter((secret) => text.includes(String(secret))),
      place,
    ).toEqual([]);
  }
});
