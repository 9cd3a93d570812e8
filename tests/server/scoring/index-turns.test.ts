import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import { projectContracts, projects } from '#server/building/projects/tables.ts';
import { addRepo, pushCommit } from '#server/demo/stand-ins/github/changes.ts';
import { connectGitHub } from '#server/platform/github/client.ts';
import type { GitHubSettings } from '#server/platform/github/settings.ts';
import { readHistory } from '#server/scoring/build-index/history.ts';
import { indexSubjects } from '#server/scoring/build-index/tables.ts';
import { takeDueTurns } from '#server/scoring/build-index/take-turns.ts';
import { importRepo } from '../support/github.ts';
import { newProject } from '../support/projects.ts';
import { scoresOf, useScoring } from '../support/scoring.ts';

const { app, newBuilder, readAfter } = useScoring();
const STEADY = Array(8).fill(21.18);
/** What a steady newcomer costs. The oldest commit has no parent to ask about. */
const SEARCHES = 3 + 9;
const REQUESTS = 4 + 4 * 9 - 1 + SEARCHES;

/** One commit a week, whose checks pass: four requests and a search for each week. */
async function steadyBuilder(login?: string) {
  const builder = await newBuilder(login);
  for (let week = 0; week < 9; week++) builder.commit(7 * week, { checks: 'success' });
  return builder;
}

/** Another process on the same database. */
function replica(changes: Partial<GitHubSettings> = {}) {
  const github = connectGitHub({ ...app.standIn.settings, ...changes }, app.services);
  return { ...app.services, github, scanCallers: async () => true };
}

function recording(asked: string[], onRequest = () => {}): Partial<GitHubSettings> {
  return {
    async fetch(url, init) {
      asked.push(String(url));
      onRequest();
      return (app.standIn.settings.fetch as typeof fetch)(url, init);
    },
  };
}

const weeksIn = (asked: string[]) => asked.filter((url) => url.includes('/kiln/commits?')).length;

test('a turn that is stopped goes on from the week that it was in', async () => {
  const fern = await steadyBuilder();
  const stopper = new AbortController();
  const [before, after]: [string[], string[]] = [[], []];
  const stopAtFourth = () => weeksIn(before) === 4 && stopper.abort();
  await takeDueTurns(replica(recording(before, stopAtFourth)), stopper.signal);
  expect(await fern.history()).toMatchObject({ status: 'provisional' });

  await takeDueTurns(replica(recording(after)));
  expect([weeksIn(before), weeksIn(after)]).toEqual([4, 7]);
  expect((await fern.profile(fern.id)).user_staking.weekly_scores).toEqual(STEADY);
});

test('a process that dies in a turn leaves it due, and what it read is not paid for again', async () => {
  const fern = await steadyBuilder();
  const asked: string[] = [];
  await new Promise<void>((died) => {
    const { fetch } = recording(asked);
    const dying = replica({
      fetch: (url, init) =>
        asked.length < 10 && fetch ? fetch(url, init) : new Promise(() => died()),
    });
    // Its lock dies with it.
    void takeDueTurns({ ...dying, exclusively: (_name, work) => work() });
  });
  await readAfter();
  expect(scoresOf(await fern.history())).toEqual(STEADY);
  // Of its ten requests, the two about a commit’s files are not made again.
  expect(app.standIn.conditions).toMatchObject({
    requests: REQUESTS + 8,
    charged: REQUESTS - SEARCHES,
  });
});

test('two replicas read a builder once', async () => {
  await steadyBuilder();
  await Promise.all([takeDueTurns(replica()), takeDueTurns(replica())]);
  expect(app.standIn.conditions.requests).toBe(REQUESTS);
});

test('in an outage the last score stands, marked stale, until GitHub is back', async () => {
  const fern = await steadyBuilder();
  await readAfter();
  app.standIn.conditions.isDown = true;
  await readAfter(WEEK);
  const note = 'GitHub is not answering. The last score stands.';
  expect(await fern.history()).toMatchObject({ index: 21.18, status: 'stale', note });

  app.standIn.conditions.isDown = false;
  app.wallClock.advance(MINUTE);
  await readAfter(WEEK);
  expect(await fern.history()).toMatchObject({ index: 16.47, status: 'fresh', note: null });
});

test('GitHub’s work is scored, and no week frozen, while a contract’s callers cannot be read', async () => {
  const fern = await steadyBuilder();
  await readAfter();
  const { id: projectId } = await newProject(fern);
  await app.db.update(projects).set({ submittedAt: app.clock.now() });
  await app.db
    .insert(projectContracts)
    .values({ projectId, address: fern.address, verifiedAt: new Date() });
  app.clock.advance(WEEK);
  fern.commit(0, { checks: 'success' });
  await readAfter();
  const history = await fern.history();
  expect(history.note).toContain('callers are still being read');
  expect(history.weeks.slice(-3).map(({ status }) => status)).toEqual(['frozen', 'open', 'open']);
  expect(history.weeks.at(-1)?.score).toBe(21.18);
});

test('a rate limit pauses the turns short of people’s share, and they go on after its reset', async () => {
  const builders = [
    await steadyBuilder('one'),
    await steadyBuilder('two'),
    await steadyBuilder('three'),
  ];
  await readAfter();
  app.wallClock.advance(HOUR);
  app.standIn.conditions.hourlyLimit.authenticated = 10;
  app.clock.advance(DAY);
  for (const builder of builders) builder.commit(0, { checks: 'success' });
  const statuses = () =>
    Promise.all(builders.map(async (builder) => (await builder.history()).status));
  await readAfter();
  expect((await statuses()).sort()).toEqual(['fresh', 'fresh', 'stale']);
  await importRepo(await app.signIn(), 'one/kiln');

  app.wallClock.advance(HOUR);
  await readAfter();
  for (const builder of builders) {
    expect(await builder.history()).toMatchObject({ status: 'fresh', index: 22.21 });
  }
});

test('newcomers get this week at once, and their pasts newest first on a quota of their own', async () => {
  app.standIn.conditions.hourlyLimit.authenticated = 120;
  const builders = [
    await steadyBuilder('one'),
    await steadyBuilder('two'),
    await steadyBuilder('three'),
  ];
  await readAfter();
  const weeksRead = () =>
    Promise.all(
      builders.map(async (builder) => scoresOf(await builder.history()).lastIndexOf(21.18) + 1),
    );
  expect(await weeksRead()).toEqual([8, 3, 1]);
  expect(await builders[1]?.history()).toMatchObject({
    index: 12.35,
    status: 'provisional',
    note: expect.stringContaining('wait their turn'),
  });

  for (const _ of ['one hour', 'another']) {
    app.wallClock.advance(HOUR);
    await readAfter();
  }
  expect(await weeksRead()).toEqual([8, 8, 8]);
});

test('without a token even a week that needs over an hour’s quota is read in the end, and it says so', async () => {
  const fern = await newBuilder();
  for (let n = 0; n < 9; n++) {
    pushCommit(
      app.standIn.store,
      addRepo(app.standIn.store, fern.account, `pot-${n}`),
      fern.account,
    );
  }
  const anonymous = replica({ token: undefined, oauth: undefined });
  await takeDueTurns(anonymous);
  expect([app.standIn.conditions.charged, (await fern.week()).status]).toEqual([30, 'unread']);

  app.wallClock.advance(HOUR);
  await takeDueTurns(anonymous);
  const [subject = null] = await app.db.select().from(indexSubjects);
  expect(await readHistory(anonymous, subject)).toMatchObject({
    index: 2.48,
    status: 'provisional',
    note: expect.stringContaining('no GitHub token'),
  });
});

test('builders who joined together have their daily turns at different hours', async () => {
  for (let n = 0; n < 8; n++) await newBuilder(`potter-${n}`);
  await readAfter();
  const turns = (await app.db.select().from(indexSubjects)).map(
    ({ turnAt }) => Number(turnAt) - app.clock.now(),
  );
  expect(new Set(turns.map((wait) => Math.floor(wait / HOUR))).size).toBe(8);
  expect(Math.max(...turns)).toBeLessThanOrEqual(DAY);
});
