import { eq } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { UNREAD } from '#domain/building/unread-repo.ts';
import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import { addOfficialTags } from '#server/building/projects/official-tags.ts';
import { projectContracts, projectRepos, projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import {
  addAccount,
  addRepo,
  mergePull,
  newCommit,
  pushCommit,
} from '#server/demo/stand-ins/github/changes.ts';
import type { Commit, Repo } from '#server/demo/stand-ins/github/records.ts';
import { indexWeeks } from '#server/scoring/build-index/tables.ts';
import { takeDueTurns } from '#server/scoring/build-index/take-turns.ts';
import { contractCallers } from '#server/scoring/contract-activity/tables.ts';
import { countUnread } from '#server/scoring/results/finality.ts';
import { readSheets } from '#server/scoring/results/sheets.ts';
import { newOrganiser } from '../support/console.ts';
import { importRepo } from '../support/github.ts';
import { newProject, ok } from '../support/projects.ts';
import { STAKING, scoresOf, useScoring } from '../support/scoring.ts';
import { newAccount } from '../support/users.ts';

const { app, newBuilder, readAfter } = useScoring();
type Builder = Awaited<ReturnType<typeof newBuilder>>;

const ago = (days: number) => app.clock.now() - days * DAY;
const person = (login: string) => addAccount(app.standIn.store, login, 900);

function repoOf(organisation: string, more?: Partial<Repo>) {
  const { store } = app.standIn;
  const owner = addAccount(store, organisation, 900, 'Organization');
  return addRepo(store, owner, 'engine', { createdAt: owner.createdAt, ...more });
}

/** Submitted, with this repository verified. */
async function projectWith(builder: Builder, repo: Repo) {
  await importRepo(builder, app.standIn.store.fullName(repo));
  const project = await newProject(builder, { repo_ids: [repo.id] });
  await app.db.update(projectRepos).set({ verifiedAt: new Date() });
  await app.db.update(projects).set({ submittedAt: app.clock.now() });
  return project;
}

describe('a builder who', () => {
  test('works in a fork earns for what is merged upstream, and for its review', async () => {
    const { store } = app.standIn;
    const [fern, keeper, upstream] = [await newBuilder(), person('keeper'), repoOf('giant')];
    addRepo(store, fern.account, 'engine', { parentId: upstream.id, createdAt: ago(30) });
    const own = newCommit(store, fern.account, { at: ago(1) });
    upstream.commits.push(own);
    pushCommit(store, upstream, keeper, { isMerge: true });
    mergePull(store, upstream, fern.account, { approverIds: [keeper.id], commits: [own] });
    mergePull(store, upstream, person('stranger'));
    await readAfter();
    const { counts, counted } = await fern.week();
    expect(counts).toMatchObject({ commit_days: 1, merged_pulls: 1, approved_pulls: 1 });
    expect(counts.outside_contributors).toBe(0);
    expect(counted.data.map(({ source }) => source)).toEqual(['giant/engine', 'giant/engine']);
  });

  test('works in an organisation’s repository earns as in their own', async () => {
    const { store } = app.standIn;
    const [fern, moss, mate] = [await newBuilder(), await newBuilder('moss'), person('mate')];
    for (const [{ account }, repo] of [
      [fern, fern.repo],
      [moss, repoOf('guild')],
    ] as const) {
      for (const days of [9, 2, 1])
        pushCommit(store, repo, account, { at: ago(days), checks: 'success' });
      mergePull(store, repo, account, { approverIds: [mate.id] });
      repo.releases.push({ tag: 'v1', authorId: account.id, at: ago(0) });
    }
    await readAfter();
    expect(scoresOf(await moss.history()).slice(0, 3)).toEqual([46.18, 21.18, 0]);
    expect((await moss.history()).weeks).toEqual((await fern.history()).weeks);
  });

  describe.each(['their own', 'another’s'])('in %s repository', (whose) => {
    /** Works on a branch on these days, and merges it now. */
    async function afterMerging(method: 'squash' | 'rebase', days: number[]) {
      const { store } = app.standIn;
      const fern = await newBuilder();
      const repo = whose === 'their own' ? fern.repo : repoOf('guild');
      await readAfter();
      app.clock.advance(DAY);
      const commits = days.map((day) =>
        newCommit(store, fern.account, { at: ago(day) - HOUR, message: `Step ${day}` }),
      );
      if (method === 'squash') pushCommit(store, repo, fern.account);
      for (const { at: authoredAt, message } of method === 'rebase' ? commits : [])
        pushCommit(store, repo, fern.account, { authoredAt, message });
      mergePull(store, repo, fern.account, { commits });
      await readAfter();
      return [(await fern.week()).counts.commit_days, (await fern.week(1)).counts.commit_days];
    }

    test.each(['squash', 'rebase'] as const)('earns five days for a %s of five', async (method) => {
      expect(await afterMerging(method, [4, 3, 2, 1, 0])).toEqual([5, 0]);
    });

    test('earns nothing more for the day of the squash, nor in a frozen week', async () => {
      expect(await afterMerging('squash', [6, 2, 1])).toEqual([2, 0]);
    });

    test('earns in the week before, while that is open', async () => {
      app.clock.advance(3 * DAY);
      expect(await afterMerging('squash', [3, 2, 0])).toEqual([1, 2]);
    });
  });

  test('breaks the checks later in the week loses their points, in others’ repositories too', async () => {
    const [fern, repo] = [await newBuilder(), repoOf('guild')];
    pushCommit(app.standIn.store, repo, fern.account, { checks: 'success' });
    await readAfter();
    expect((await fern.week()).counts).toMatchObject({ commit_days: 1, checks_passed: 1 });
    app.clock.advance(DAY);
    pushCommit(app.standIn.store, repo, fern.account, { checks: 'failure' });
    await readAfter();
    expect((await fern.week()).counts).toMatchObject({ commit_days: 2, checks_passed: 0 });
  });

  test('is a co-author earns the day, where the trailer names their account', async () => {
    const { store } = app.standIn;
    const [fern, mate, shared] = [await newBuilder(), person('mate'), repoOf('guild')];
    pushCommit(store, shared, mate, { at: ago(3), coAuthorId: fern.account.id });
    const trailer = (email: string) => `Pair up\n\nCo-Authored-By: Fern <${email}>`;
    pushCommit(store, fern.repo, mate, {
      at: ago(2),
      message: trailer('fern@users.noreply.github.com'),
    });
    pushCommit(store, fern.repo, mate, { at: ago(1), message: trailer('fern@example.org') });
    pushCommit(store, shared, mate, { message: trailer('7+fern@users.noreply.github.com') });
    await readAfter();
    expect((await fern.week()).counted.data).toMatchObject(
      ['fern/kiln', 'guild/engine'].map((source) => ({
        source,
        note: 'A day with a commit, as its co-author',
      })),
    );
  });

  test.each<[Partial<Commit>, string | undefined]>([
    [{ checks: ['success', 'cancelled', 'stale', 'action_required', null] }, 'Its checks passed'],
    [{ statuses: ['success', 'pending'] }, 'Its checks passed'],
    [{ checks: ['success', 'timed_out'] }, 'Its checks failed'],
    [{ checks: 'success', statuses: ['error'] }, 'Its checks failed'],
    [{ checks: 'cancelled', statuses: ['pending'] }, undefined],
  ])('has %j is judged by the checks that finished', async (outcomes, verdict) => {
    const fern = await newBuilder();
    fern.commit(0, outcomes);
    await readAfter();
    const { counted, left_out } = await fern.week();
    const checks = [...counted.data, ...left_out.data].find(({ type }) => type === 'checks');
    expect(checks?.note).toBe(verdict);
  });

  test('builds the same each week stays level on every day', async () => {
    const fern = await newBuilder();
    for (let week = 0; week < 9; week++) fern.commit(7 * week);
    const indexes = [];
    for (let day = 0; day <= 7; day++) {
      if (day === 7) fern.commit(-1);
      await readAfter(day && DAY);
      indexes.push((await fern.history()).index);
    }
    expect(indexes).toEqual(Array(8).fill(11.18));
  });

  test('pushes an empty commit each day earns nothing, even through a pull request', async () => {
    const { store } = app.standIn;
    const [fern, guild] = [await newBuilder(), repoOf('guild')];
    for (const repo of [fern.repo, guild]) {
      pushCommit(store, repo, fern.account, { at: ago(200) });
      for (const days of [3, 2, 1])
        pushCommit(store, repo, fern.account, { at: ago(days), isEmpty: true, checks: 'success' });
      mergePull(store, repo, fern.account, { at: ago(1), commits: repo.commits.slice(-1) });
    }
    await readAfter();
    const { score, not_counted } = await fern.week();
    expect([score, not_counted?.map(({ reason }) => reason)]).toEqual([
      0,
      Array(2).fill('It changes no file'),
    ]);
  });

  test('uploads someone’s repository again earns only from what they add, and its author all', async () => {
    const [moss, fern] = [await newBuilder('moss'), await newBuilder()];
    for (const days of [3, 2, 1]) {
      moss.commit(days, { tree: `files${days}` });
      fern.commit(days, { tree: `files${days}`, checks: 'success' });
    }
    await readAfter();
    expect(await fern.week()).toMatchObject({
      score: 0,
      not_counted: [{ source: 'fern/kiln', reason: 'Its files were first in moss/kiln' }],
    });
    expect((await moss.week()).counts.commit_days).toBe(3);

    fern.commit();
    await readAfter(DAY);
    expect((await fern.week()).counts.commit_days).toBe(1);
  });
});

test('hidden links hide the evidence, which names the GitHub account, and not the score', async () => {
  const [fern, other, organiser] = [
    await newBuilder(),
    await app.signIn(),
    await newOrganiser(app),
  ];
  fern.commit();
  fern.commit(1, { isMerge: true });
  mergePull(app.standIn.store, fern.repo, fern.account);
  await readAfter();
  const week = await fern.week();
  const path = `${STAKING}/users/${fern.id}/build-index/weeks/${week.week_start}`;
  expect(JSON.stringify(await other.read(path))).toContain('fern');

  const body = { connected_links: false };
  await ok(fern.send('PATCH', '/api/profile/profile-module/config/', { body }));
  const shown = await other.read(path);
  expect(JSON.stringify(shown)).not.toContain('fern');
  expect(shown).toMatchObject({ score: week.score, counts: week.counts, is_withheld: true });
  expect([await fern.week(), await organiser.read(path)]).toEqual([week, week]);
});

describe('trouble', () => {
  test('an organisation’s refusal leaves its repository unread, and the rest counts', async () => {
    const { store } = app.standIn;
    const [fern, held, found] = [await newBuilder(), repoOf('bank'), repoOf('vault')];
    const { project_name } = await projectWith(fern, held);
    fern.commit();
    for (const repo of [held, found]) {
      pushCommit(store, repo, fern.account, { at: ago(1) });
      repo.visibility = 'barred';
    }
    await readAfter();
    expect(await fern.history()).toMatchObject({ status: 'fresh', index: 2.48 });
    expect((await fern.week()).not_counted).toEqual(
      ['bank/engine', 'vault/engine'].map((source) => ({ source, reason: UNREAD.barred })),
    );
    expect((await fern.read(`/api/projects/${project_name}`)).repos).toMatchObject([
      { unread: 'barred' },
    ]);
  });

  test('a repository that turns private keeps what was read, says so, and loses its marks', async () => {
    const fern = await newBuilder();
    const { id, project_name } = await projectWith(fern, fern.repo);
    await addOfficialTags(app.db);
    const shown = () => fern.read(`/api/projects/${project_name}`);
    fern.commit();
    await readAfter();
    fern.repo.visibility = 'private';
    await readAfter(DAY);
    const week = await fern.week();
    const reason = `${UNREAD.hidden}. What was read before still counts.`;
    const kept = { score: 11.18, not_counted: [{ source: 'fern/kiln', reason }] };
    const ofProject = `${STAKING}/projects/${id}/build-index/weeks/${week.week_start}`;
    expect([week, await fern.read(ofProject)]).toMatchObject([kept, kept]);
    expect(await shown()).toMatchObject({
      repos: [{ is_verified: false, unread: 'hidden' }],
      official_tags: [],
    });

    fern.repo.visibility = 'public';
    await readAfter(DAY);
    expect((await fern.week()).not_counted).toEqual([]);
    expect(await shown()).toMatchObject({
      repos: [{ is_verified: true }],
      official_tags: [{ name: 'Open source' }],
    });
  });

  test('a search that runs out of time takes nothing away', async () => {
    const fern = await newBuilder();
    pushCommit(app.standIn.store, repoOf('guild'), fern.account);
    await readAfter();
    app.standIn.conditions.isSearchSlow = true;
    await readAfter(DAY);
    expect(await fern.week()).toMatchObject({
      score: 11.18,
      not_counted: [{ reason: 'GitHub’s search was incomplete' }],
    });
  });

  describe.each(['a slow search', 'a refusal'])('after %s', (kind) => {
    /** A builder whose one commit, made now, cannot be read until `mend`. */
    async function troubled() {
      const [fern, repo] = [await newBuilder(), repoOf('guild')];
      pushCommit(app.standIn.store, repo, fern.account);
      const set = (isTroubled: boolean) => {
        if (kind === 'a refusal') repo.visibility = isTroubled ? 'barred' : 'public';
        else app.standIn.conditions.isSearchSlow = isTroubled;
      };
      set(true);
      await readAfter();
      return { fern, mend: () => set(false) };
    }

    test.each([true, false])('a week gets one more try (mended: %s)', async (isMended) => {
      const { fern, mend } = await troubled();
      await readAfter(5.5 * DAY);
      expect(await fern.week(1)).toMatchObject({ status: 'open', score: 0 });
      if (isMended) mend();
      await readAfter(DAY);
      expect(await fern.week(1)).toMatchObject({ status: 'frozen', score: isMended ? 11.18 : 0 });
    });

    test.each([true, false])('the last turn is taken again (mended: %s)', async (isMended) => {
      await app.db.update(contests).set({ endedAt: new Date(app.clock.now() + DAY) });
      const { fern, mend } = await troubled();
      await readAfter(DAY);
      expect(await countUnread(app.db)).toBe(1);
      if (isMended) mend();
      await readAfter(isMended ? 6 * HOUR : DAY);
      expect(await countUnread(app.db)).toBe(0);
      expect(await fern.week()).toMatchObject({ status: 'frozen', score: isMended ? 11.18 : 0 });
    });
  });

  test('a copy that a slow search missed is looked for again', async () => {
    const [moss, fern] = [await newBuilder('moss'), await newBuilder()];
    for (const builder of [moss, fern]) builder.commit(1, { tree: 'files' });
    app.standIn.conditions.isSearchSlow = true;
    await readAfter();
    expect((await fern.week()).counts.commit_days).toBe(1);
    app.standIn.conditions.isSearchSlow = false;
    app.wallClock.advance(HOUR);
    await readAfter(DAY);
    expect((await fern.week()).counts.commit_days).toBe(0);
  });

  test('callers are scored while GitHub is down, beside the work that it last gave', async () => {
    const fern = await newBuilder();
    const { id: projectId } = await projectWith(fern, fern.repo);
    const contract = newAccount().address;
    await app.db
      .insert(projectContracts)
      .values({ projectId, address: contract, verifiedAt: new Date() });
    const read = () => takeDueTurns({ ...app.services, scanCallers: async () => true });
    fern.commit();
    await read();

    app.standIn.conditions.isDown = true;
    app.clock.advance(DAY);
    const call = { contract, sender: newAccount().address, block: 1, txHash: '0x' as const };
    await app.db.insert(contractCallers).values({ ...call, day: ago(0.5), minedAt: ago(0) });
    await read();
    const history = await fern.history();
    expect(history).toMatchObject({ status: 'stale', index: 2.96 });
    expect(history.weeks.at(-1)?.counts).toMatchObject({ commit_days: 1, callers: 1 });
  });
});

test('turns leave a fifth of each minute’s searches, and go on in the next', async () => {
  const { conditions } = app.standIn;
  conditions.searchLimit.authenticated = 30;
  const builders = [];
  for (let n = 0; n < 8; n++) builders.push(await newBuilder(`potter-${n}`));
  for (const builder of builders) builder.commit();
  await readAfter();
  expect(conditions.searches).toBe(20);
  app.wallClock.advance(MINUTE);
  await readAfter();
  for (const builder of builders)
    expect(await builder.history()).toMatchObject({ status: 'fresh', index: 2.48 });
});

test('a week that was frozen under the first rules keeps its score', async () => {
  const fern = await newBuilder();
  fern.commit(7, { isEmpty: true });
  await readAfter();
  await app.db
    .update(indexWeeks)
    .set({ score: 11.18, rulesVersion: 1 })
    .where(eq(indexWeeks.weekStart, weekStartOf(ago(7))));
  // Those rules read eight weeks.
  await app.db.delete(indexWeeks).where(eq(indexWeeks.weekStart, weekStartOf(ago(56))));
  await readAfter(DAY);
  expect(await fern.history()).toMatchObject({
    status: 'fresh',
    rules_version: 2,
    index: 2.48,
    contest: { score: 11.18 },
  });
});

test('the standings go by work inside the contest, from its first week on', async () => {
  const start = weekStartOf(ago(77));
  const endedAt = new Date(start + 12 * WEEK);
  await app.db.update(contests).set({ startedAt: new Date(start), endedAt });
  const [early, veteran, late] = [
    await newBuilder('early'),
    await newBuilder('veteran'),
    await newBuilder('late'),
  ];
  for (const day of [0, 1, 2, 3, 4]) {
    early.commit(0, { at: start + day * DAY });
    for (const week of [0, -1]) veteran.commit(0, { at: start + week * WEEK + day * DAY });
  }
  late.commit();
  await readAfter(WEEK);

  const sheet = (await readSheets(app.db)).find(({ file }) => file === 'builders.csv');
  const column = (name: string) => sheet?.cells.map((row) => row[sheet.columns.indexOf(name)]);
  expect(['github', 'rank', 'contest_score', 'build_index'].map(column)).toEqual([
    ['early', 'veteran', 'late'],
    ['1', '1', '3'],
    ['25', '25', '11.18'],
    ['0', '0', '2.48'],
  ]);
  const { contest } = await early.history();
  expect(contest?.weeks.map(({ points }) => points)).toEqual([25, ...Array(11).fill(0)]);
  expect(column('weekly_points')?.[0]).toContain(`${contest?.weeks[0]?.week_start}: 25, `);
  expect(await late.read(`${STAKING}/users/${late.id}/user-staking-card`)).toMatchObject({
    rank: 3,
  });
});
