import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import * as api from '#domain/api/build-index.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import {
  addAccount,
  addRepo,
  mergePull,
  pushCommit,
  regular,
} from '#server/demo/stand-ins/github/changes.ts';
import { refusal } from '../support/feed.ts';
import { importRepo } from '../support/github.ts';
import { newProject, ok } from '../support/projects.ts';
import { REFRESH, STAKING, scoresOf, useScoring } from '../support/scoring.ts';

const { app, newBuilder, readAfter } = useScoring();
const notesOf = (list: { data: { note: string | null }[] }) => list.data.map(({ note }) => note);

test('a week’s score shows its working, and reaches the builder’s card', async () => {
  const { store } = app.standIn;
  const [fern, idle] = [await newBuilder(), await newBuilder('idle')];
  const [guest, bot] = [addAccount(store, 'guest', 90), regular(store, 'tidy[bot]')];
  fern.commit(2, { message: 'Mix the glaze\0\n\nA long story.' });
  fern.commit(1, { checks: 'success' });
  pushCommit(store, fern.repo, bot);
  mergePull(store, fern.repo, fern.account, { approverIds: [guest.id] });
  mergePull(store, fern.repo, guest);
  mergePull(store, fern.repo, bot);
  mergePull(store, fern.repo, fern.account, { isRejected: true });
  mergePull(store, fern.repo, fern.account, { base: 'sandbox' });
  fern.repo.releases.push({ tag: 'v1', authorId: fern.account.id, at: app.clock.now() });
  expect(await fern.history()).toMatchObject({ index: 0, status: 'provisional', read_at: null });
  await readAfter();

  const week = api.weekEvidence.parse(await fern.week());
  // 15.81 + 6.71, then 8.66 + 10 + 5, then 3.54.
  expect(week).toMatchObject({
    effort: 22.52,
    quality: 23.66,
    impact: 3.54,
    score: 49.72,
    status: 'open',
  });
  expect(notesOf(week.counted)).toEqual(
    expect.arrayContaining(['Merged, and approved by guest', 'From an outside contributor, guest']),
  );
  expect(week.counted.data.at(-1)).toMatchObject({ title: 'Mix the glaze', source: 'fern/kiln' });
  expect(notesOf(week.left_out)).toEqual(Array(2).fill('Made by a bot, tidy[bot]'));
  expect(api.indexHistory.parse(await fern.history())).toMatchObject({
    index: 11.05,
    status: 'fresh',
    note: null,
  });

  const cardOf = (name: string) => fern.read(`${STAKING}/users/${name}/user-staking-card`);
  const { username } = await fern.profile(fern.id);
  expect(await cardOf(`@${username.toUpperCase()}`)).toMatchObject({
    rank: 1,
    user_staking: { building_progress: 11.05, active_score: 3039 },
  });
  expect((await cardOf(idle.id)).rank).toBe(2);
  expect(await fern.read(`${STAKING}/build-index/statistics`)).toEqual({
    builders: 2,
    median: 5.53,
    highest: 11.05,
  });
  const tuesday = `${STAKING}/users/${fern.id}/build-index/weeks/2030-01-08`;
  expect(refusal(await fern.send('GET', tuesday))).toEqual([400, 'week_start']);
  expect((await fern.send('GET', `${STAKING}/users/nobody/build-index/history`)).status).toBe(404);
});

test('a project earns from its verified repositories, once it is submitted', async () => {
  const { store } = app.standIn;
  const fern = await newBuilder();
  const org = addAccount(store, 'potters', 400, 'Organization');
  const held = addRepo(store, org, 'wheel', { createdAt: app.clock.now() - 2 * DAY });
  const merelyLinked = addRepo(store, org, 'famous');
  // As in a pushed clone, a stranger's commit is older than the repository.
  pushCommit(store, held, addAccount(store, 'stranger', 90), { at: app.clock.now() - 3 * DAY });
  pushCommit(store, held, fern.account);
  pushCommit(store, held, addAccount(store, 'guest', 90), { at: app.clock.now() - DAY });
  pushCommit(store, merelyLinked, fern.account, { at: app.clock.now() - 2 * DAY });
  for (const name of ['wheel', 'famous']) await importRepo(fern, `potters/${name}`);
  const { id, project_name } = await newProject(fern, { repo_ids: [held.id, merelyLinked.id] });
  await app.db
    .update(projectRepos)
    .set({ verifiedAt: new Date() })
    .where(eq(projectRepos.repoId, held.id));
  const path = `${STAKING}/projects/${id}/build-index/history`;
  expect((await fern.send('GET', path)).status).toBe(404);

  await app.db.update(projects).set({ submittedAt: app.clock.now() });
  const { version } = await fern.read(`/api/projects/${project_name}`);
  await readAfter();
  expect(scoresOf(await fern.read(path))[0]).toBe(15.81);
  // The builder earns from their own commits in both, and from nobody else's.
  expect((await fern.week()).counted.data).toMatchObject([
    { source: 'potters/wheel' },
    { source: 'potters/famous' },
  ]);
  expect(await app.db.select().from(projects)).toMatchObject([
    { buildIndex: 3.51, activeScore: 966, version: version + 1 },
  ]);
});

describe('cheats', () => {
  test('hundreds of commits in a day are one day, and hide no earlier one', async () => {
    const fern = await newBuilder();
    fern.commit(3);
    for (let n = 0; n < 250; n++) fern.commit();
    await readAfter();
    const { counts, counted } = await fern.week();
    expect([counts.commit_days, counted.total, counted.data.length]).toEqual([2, 251, 200]);
  });

  test('late work counts for two days after its week, and backdated work never after that', async () => {
    const fern = await newBuilder();
    fern.commit();
    await readAfter();
    app.clock.advance(4 * DAY);
    fern.commit(2);
    await readAfter();
    expect(await fern.week(1)).toMatchObject({ status: 'open', counts: { commit_days: 2 } });

    await readAfter(2 * DAY);
    const before = await fern.history();
    expect(before.weeks.at(-2)?.status).toBe('frozen');
    for (let daysAgo = 3; daysAgo < 50; daysAgo++) fern.commit(daysAgo);
    fern.commit(-2);
    await readAfter(DAY);
    expect((await fern.history()).weeks).toEqual(before.weeks);
    expect(notesOf((await fern.week()).left_out)).toEqual(['Dated after the time that was read']);
  });

  test('a fork of a busy repository earns only what is added to it', async () => {
    const { store } = app.standIn;
    const fern = await newBuilder();
    const busy = addRepo(store, addAccount(store, 'giant', 900), 'engine');
    // Commits from before and after the fork was made, and even under the builder's name. A search
    // would find those in the original, where they do count.
    app.standIn.conditions.isSearchSlow = true;
    for (let daysAgo = 0; daysAgo < 30; daysAgo++) {
      pushCommit(store, busy, fern.account, {
        at: app.clock.now() - daysAgo * DAY,
        checks: 'success',
      });
    }
    const createdAt = app.clock.now() - 10 * DAY;
    const fork = addRepo(store, fern.account, 'engine', { parentId: busy.id, createdAt });
    await readAfter();
    expect((await fern.history()).index).toBe(0);
    expect(notesOf((await fern.week()).left_out)).toEqual(
      Array(4).fill(expect.stringContaining('Inherited')),
    );

    pushCommit(store, fork, fern.account);
    await readAfter(DAY);
    expect((await fern.week()).counts.commit_days).toBe(1);
  });

  test('a fork of a stale fork earns nothing that the original has', async () => {
    const { store } = app.standIn;
    const fern = await newBuilder();
    const createdAt = app.clock.now() - 10 * DAY;
    const busy = addRepo(store, addAccount(store, 'giant', 900), 'engine', { createdAt });
    pushCommit(store, busy, fern.account);
    const stale = addRepo(store, addAccount(store, 'idler', 900), 'engine', {
      parentId: busy.id,
      createdAt,
      syncedAt: createdAt,
    });
    addRepo(store, fern.account, 'engine', {
      parentId: stale.id,
      createdAt,
      commits: [...busy.commits],
    });
    await readAfter();
    const { counted, left_out } = await fern.week();
    expect(counted.data).toMatchObject([{ source: 'giant/engine' }]);
    expect(notesOf(left_out)).toEqual([expect.stringContaining('Inherited')]);
  });

  test('whoever takes a builder’s old name brings them nothing, and the builder loses nothing', async () => {
    const { store } = app.standIn;
    const fern = await newBuilder();
    fern.commit();
    fern.account.login = 'frond';
    const newcomer = addAccount(store, 'fern', 1);
    const repo = addRepo(store, newcomer, 'kiln');
    mergePull(store, repo, addAccount(store, 'guest', 90));
    await readAfter();
    expect((await fern.week()).counted.data).toMatchObject([{ source: 'frond/kiln' }]);
  });
});

test('a refresh reads ahead of the daily turn, once a minute, for builders only', async () => {
  const fern = await newBuilder();
  await readAfter();
  fern.commit();
  await readAfter(MINUTE);
  expect((await fern.history()).index).toBe(0);

  const replies = await Promise.all([fern.post(REFRESH), fern.post(REFRESH)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 429]);
  const realTime = () => fern.read(`${STAKING}/build-index/real-time`);
  const next_refresh_at = new Date(app.clock.now() + MINUTE).toISOString();
  expect(await realTime()).toMatchObject({ is_refreshing: true, next_refresh_at });
  await readAfter(MINUTE);
  expect(await realTime()).toMatchObject({
    index: 2.48,
    is_refreshing: false,
    next_refresh_at: null,
  });
  expect((await (await app.signIn()).post(REFRESH)).status).toBe(403);
});

test('the last reading counts up to the contest’s end, and none follows it', async () => {
  const fern = await newBuilder();
  await app.db.update(contests).set({ endedAt: new Date(app.clock.now() + HOUR / 2) });
  await readAfter();
  fern.commit();
  fern.commit(-1);
  await readAfter(2 * DAY);
  const final = await fern.history();
  expect(final.weeks.at(-1)).toMatchObject({ status: 'frozen', counts: { commit_days: 1 } });

  const { requests } = app.standIn.conditions;
  await readAfter(3 * WEEK);
  expect([await fern.history(), app.standIn.conditions.requests]).toEqual([final, requests]);
  expect((await fern.post(REFRESH)).body.detail).toEqual([CONTEST_ENDED]);
});

test('a week’s merged work is one post, which grows, and stays deleted', async () => {
  const { store } = app.standIn;
  const fern = await newBuilder();
  const activities = async () => (await fern.read('/api/posts?feed_type=BUILDER_ACTIVITIES')).data;
  const merge = (title: string, daysAgo = 0) => {
    fern.commit(daysAgo);
    mergePull(store, fern.repo, fern.account, { title, at: app.clock.now() - daysAgo * DAY });
  };
  merge('Old news', 9);
  merge('Fire the kiln');
  await readAfter();
  await readAfter(DAY);
  const [post, ...others] = await activities();
  expect([post, others]).toMatchObject([
    { type: 'GITHUB', title: 'Merged: Fire the kiln', version: 1 },
    [],
  ]);

  merge('Cool it');
  await readAfter(DAY);
  expect(await activities()).toMatchObject([
    { id: post.id, title: 'Merged 2 pull requests', version: 2 },
  ]);

  await ok(fern.send('DELETE', `/api/posts/${post.id}`));
  merge('Sweep up');
  fern.repo.releases.push({ tag: 'v1', authorId: fern.account.id, at: app.clock.now() });
  await readAfter(DAY);
  expect(await activities()).toMatchObject([{ title: 'Released v1' }]);
});

test('a streak earns its badge, which outlasts the weeks that earned it', async () => {
  const fern = await newBuilder();
  for (const daysAgo of [7, 14, 21].flatMap((day) => [day, day + 1, day + 2])) fern.commit(daysAgo);
  await readAfter();
  const before = await fern.profile(fern.id);
  expect(before.display_achievements).toEqual([]);

  for (const daysAgo of [0, 1, 2]) fern.commit(daysAgo);
  await readAfter(DAY);
  await readAfter(10 * WEEK);
  const after = await fern.profile(fern.id);
  expect(after).toMatchObject({
    overall_score: 0,
    display_achievements: [{ icon_tag: 'flame', level: 1 }],
  });
  expect(after.version).toBeGreaterThan(before.version);
});
