import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE, WEEK } from '#domain/time.ts';
import {
  addAccount,
  addRepo,
  pushCommit,
  renameRepo,
} from '#server/demo/stand-ins/github/changes.ts';
import { SITE_TOKEN } from '#server/demo/stand-ins/github/grants.ts';
import type { Repo } from '#server/demo/stand-ins/github/records.ts';
import { createStandIn, type StandIn } from '#server/demo/stand-ins/github/stand-in.ts';
import { connectGitHub } from '#server/platform/github/client.ts';
import { listBranches, readRepository } from '#server/platform/github/repositories.ts';
import { type GitHubSettings, githubSettingsIn } from '#server/platform/github/settings.ts';
import { githubReplies } from '#server/platform/github/tables.ts';
import { listen } from '#server/platform/http/listen.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
const KILN = { owner: 'fern', repo: 'kiln' };
let standIn: StandIn;
let kiln: Repo;

function openStandIn(address?: string) {
  standIn = createStandIn({ ...app.services, address });
  const fern = addAccount(standIn.store, 'fern', 90);
  kiln = addRepo(standIn.store, fern, 'kiln');
  pushCommit(standIn.store, kiln, fern);
}

const connect = (changes?: Partial<GitHubSettings>) =>
  connectGitHub({ ...standIn.settings, ...changes }, app.services);

beforeEach(async () => {
  await app.db.delete(githubReplies);
  openStandIn();
});

test('another replica reads what has not changed for free, and sees what has', async () => {
  const first = await readRepository(connect(), KILN);
  expect(await readRepository(connect(), KILN)).toEqual(first);
  expect(standIn.conditions).toMatchObject({ requests: 2, charged: 1 });
  kiln.stars = 5;
  expect(await readRepository(connect(), KILN)).toMatchObject({ stargazers_count: 5 });

  app.wallClock.advance(3 * WEEK);
  await app.sweep();
  expect(await app.db.$count(githubReplies)).toBe(0);
});

test('once the hour’s quota is spent, it asks nothing more until the reset', async () => {
  standIn.conditions.hourlyLimit.anonymous = 2;
  const anonymous = () => connect({ token: undefined, oauth: undefined });
  const github = anonymous();
  await readRepository(github, KILN);
  await readRepository(github, KILN);
  app.wallClock.advance(20 * MINUTE);
  const sentence = 'GitHub is limiting this site’s requests. Please try again in 40 minutes.';
  await expect(readRepository(github, KILN)).rejects.toThrow(sentence);
  expect(standIn.conditions.requests).toBe(2);
  await expect(readRepository(anonymous(), KILN)).rejects.toThrow(sentence);
  app.wallClock.advance(40 * MINUTE);
  expect(await readRepository(github, KILN)).toMatchObject({ name: 'kiln' });
});

test('it keeps away for as long as the secondary limit says', async () => {
  standIn.conditions.burstLimit = 1;
  const github = connect();
  await readRepository(github, KILN);
  app.wallClock.advance(MINUTE / 2);
  for (const _ of ['refused', 'not sent']) {
    await expect(readRepository(github, KILN)).rejects.toMatchObject({ wait: MINUTE / 2 });
  }
  expect(standIn.conditions.requests).toBe(2);
  app.wallClock.advance(MINUTE / 2);
  expect(await readRepository(github, KILN)).toMatchObject({ name: 'kiln' });
});

test('a limit that names no time is waited out for longer each time', async () => {
  const github = connect({
    fetch: async () => Response.json({ message: 'Slow down' }, { status: 429 }),
  });
  for (const wait of [MINUTE, 2 * MINUTE, 4 * MINUTE]) {
    await expect(readRepository(github, KILN)).rejects.toMatchObject({ reason: 'limit', wait });
    app.wallClock.advance(wait);
  }
});

test('work that holds back leaves its reserve to people', async () => {
  standIn.conditions.hourlyLimit.authenticated = 2;
  const github = connect();
  const background = github.reading({ reserve: 0.5 });
  await readRepository(background, KILN);
  await expect(readRepository(background, kiln.id)).rejects.toMatchObject({ wait: HOUR });
  expect(await readRepository(github, kiln.id)).toMatchObject({ name: 'kiln' });
});

test('a bad token, a broken reply and a dead line are not taken for a missing repository', async () => {
  const reasonWith = (changes: Partial<GitHubSettings>) =>
    readRepository(connect(changes), KILN).catch((error) => error.reason);
  expect(await reasonWith({ token: 'revoked' })).toBe('refusal');
  expect(await reasonWith({ fetch: async () => new Response('<h1>Hotel Wi-Fi</h1>') })).toBe(
    'outage',
  );
  expect(await reasonWith({ fetch: () => Promise.reject(new TypeError('No route')) })).toBe(
    'outage',
  );
});

test('GITHUB_API_URL reaches a GitHub over the network, through a rename and all pages', async () => {
  const listener = await listen('127.0.0.1', 0, app.wallClock);
  onTestFinished(listener.close);
  openStandIn(`http://127.0.0.1:${listener.port}`);
  listener.answerWith((request) => standIn.answer(request));
  renameRepo(standIn.store, kiln, 'oven');
  for (let n = 0; n < 249; n++) kiln.branches[`glaze-${n}`] = {};

  const env = { GITHUB_API_URL: `${standIn.settings.apiUrl}/`, GITHUB_TOKEN: SITE_TOKEN };
  const github = connect({ ...githubSettingsIn(env), fetch: undefined });
  const repo = await readRepository(github, KILN);
  if (!repo) throw new Error('The rename was not followed.');
  const names = new Set<string>();
  for await (const { name } of listBranches(github, repo)) names.add(name);
  expect([repo.full_name, names.size]).toEqual(['fern/oven', 250]);
});

test('the settings derive GitHub’s site from its API, and name a mistake', () => {
  const env = { GITHUB_API_URL: 'https://api.github.com' };
  expect(githubSettingsIn({ GITHUB_TOKEN: 'unused' })).toBeUndefined();
  expect(githubSettingsIn(env)?.webUrl).toBe('https://github.com');
  expect(() => githubSettingsIn({ GITHUB_API_URL: 'api.github.com' })).toThrow('GITHUB_API_URL');
  expect(() => githubSettingsIn({ ...env, GITHUB_CLIENT_ID: 'a' })).toThrow('GITHUB_CLIENT_SECRET');
});
