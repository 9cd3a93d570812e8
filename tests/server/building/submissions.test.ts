import { eq } from 'drizzle-orm';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import * as say from '#domain/text/messages.ts';
import { WEEK } from '#domain/time.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { seedPrograms } from '#server/demo/seed-programs.ts';
import { changeRepo, importRepo, linkGithub, newRepo } from '../support/github.ts';
import { useOwnApp } from '../support/own-app.ts';
import {
  boundProject,
  edit,
  newProject,
  ok,
  pathOf,
  signedBinding,
  submit,
} from '../support/projects.ts';

const app = useOwnApp();

async function newBuilder() {
  const user = await app.signIn();
  const joining = {
    userId: user.id,
    address: user.address,
    weeklyScores: [],
    joinedAt: new Date(0),
  };
  const github = await linkGithub(user);
  await addBuilders(app.db, [joining]);
  const count = async () => (await user.read('/api/submissions/status')).submission_count;
  return { ...user, ...github, count };
}

type Builder = Awaited<ReturnType<typeof newBuilder>>;

const withRepo = async (user: Builder, content: object = {}) =>
  boundProject(user, { ...content, repo_ids: [(await newRepo(user)).id] });

const unbind = (user: Builder, project: Project) =>
  user.send('DELETE', `${pathOf(project)}/wallet?address=${project.wallet?.address}`);

function takeGithubDown() {
  app.standIn.conditions.isDown = true;
  onTestFinished(() => void Object.assign(app.standIn.conditions, { isDown: false }));
}

/** Runs `meanwhile` once, just after a submission's first checks have passed. */
function afterFirstChecks(meanwhile: () => Promise<unknown>) {
  const transaction = app.db.transaction.bind(app.db);
  const spy = vi.spyOn(app.db, 'transaction').mockImplementationOnce(async (work) => {
    const result = await transaction(work);
    await meanwhile();
    return result;
  });
  onTestFinished(() => spy.mockRestore());
}

it('enters a project under its track, and then fixes its wallet and keeps it from deletion', async () => {
  const user = await newBuilder();
  const project = await withRepo(user);
  const another = await signedBinding(user, project);
  expect(await ok(submit(user, project, { track_id: 2 }))).toMatchObject({
    project_id: project.id,
    track: { id: 2, title: 'Tooling' },
    submitted_at: new Date(app.clock.now()).toISOString(),
    repos: [{ is_verified: true }],
    stakable: false,
  });
  expect((await user.read('/api/contests/current')).statistics).toMatchObject({
    total_projects: 1,
    projects_by_track: { 1: 0, 2: 1 },
  });
  expect((await user.read('/api/onboarding/status')).has_submitted_project).toBe(true);

  const refused = [
    await unbind(user, project),
    await user.post(`${pathOf(project)}/wallet`, another),
    await user.send('DELETE', pathOf(project)),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  const late = await ok(edit(user, project, { repo_ids: [(await newRepo(user)).id] }));
  expect(late).toMatchObject({ wallet: project.wallet, repos: [{ is_verified: false }] });
});

it('names each missing choice under its field', async () => {
  const user = await newBuilder();
  expect((await user.post('/api/submissions', {})).body.fields).toEqual({
    project_id: [say.SELECT_PROJECT],
    track_id: [say.SELECT_TRACK],
    contest_id: [expect.stringContaining('contest')],
  });
  const unbound = await submit(user, await newProject(user));
  expect(unbound.body.fields).toEqual({ project_id: [say.CONNECT_PROJECT_WALLET] });
  const unknown = await submit(user, await boundProject(user), { track_id: 9, contest_id: 2 });
  expect(Object.keys(unknown.body.fields)).toEqual(['track_id', 'contest_id']);
});

it('takes a project only from its owner, on the whitelist, and not if it is banned', async () => {
  const [outsider, builder] = [await app.signIn(), await newBuilder()];
  const project = await boundProject(outsider);
  expect(await submit(outsider, project)).toMatchObject({
    status: 403,
    body: { detail: [say.NEEDS_WHITELIST] },
  });
  expect((await submit(builder, project)).status).toBe(403);
  const banned = await boundProject(builder);
  await app.db.update(projects).set({ banned: true }).where(eq(projects.id, banned.id));
  expect((await submit(builder, banned)).body.detail[0]).toContain('banned');
});

it('refuses a repository that is private, occupied or not proved', async () => {
  const [user, stranger] = [await newBuilder(), await newBuilder()];
  const reason = async (repoId: number) =>
    (await submit(user, await boundProject(user, { repo_ids: [repoId] }))).body.fields
      .project_id[0];
  const hidden = await newRepo(user);
  await changeRepo(user, hidden, 'private');
  expect(await reason(hidden.id)).toBe(say.REPO_UNREADABLE);

  const theirs = await importRepo(user, `${stranger.login}/tip-jar`);
  expect(await reason(theirs.id)).toBe(`Please verify that you control ${theirs.full_name}.`);
  await ok(
    submit(
      stranger,
      await boundProject(stranger, { title: 'T'.repeat(31), repo_ids: [theirs.id] }),
    ),
  );
  expect(await reason(theirs.id)).toMatch(/other projects: T{30}…$/);
  expect(await user.count()).toBe(0);
});

it('lets racing submissions up to the limit through, and answers a repeat at the limit', async () => {
  const user = await newBuilder();
  const five = await Promise.all([1, 2, 3, 4, 5].map(() => withRepo(user)));
  const replies = await Promise.all(five.map((project) => submit(user, project)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 200, 403, 403]);
  expect(replies.find(({ status }) => status === 403)?.body.detail[0]).toContain('limit of 3');
  const entered = replies.find(({ status }) => status === 200)?.body;
  expect(await ok(submit(user, entered, { track_id: 3 }))).toEqual(entered);
  expect(await user.count()).toBe(3);
});

it('gives a repository to one of two submissions that race for it', async () => {
  const user = await newBuilder();
  const repo_ids = [(await newRepo(user)).id];
  const both = [await boundProject(user, { repo_ids }), await boundProject(user, { repo_ids })];
  const replies = await Promise.all(both.map((project) => submit(user, project)));
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 400]);
});

it('makes one submission of copies that race', async () => {
  const user = await newBuilder();
  const project = await withRepo(user);
  const replies = await Promise.all(
    [1, 2, 3, 4].map((track_id) => ok(submit(user, project, { track_id }))),
  );
  expect(new Set(replies.map(({ track }) => track.id)).size).toBe(1);
  expect(await user.count()).toBe(1);
});

it('notices a wallet that is unbound while GitHub is asked', async () => {
  const user = await newBuilder();
  const project = await withRepo(user);
  afterFirstChecks(() => ok(unbind(user, project)));
  expect((await submit(user, project)).body.detail).toEqual([say.CONNECT_PROJECT_WALLET]);
});

it('notices a repository that is added once the others are checked', async () => {
  const [user, stranger] = [await newBuilder(), await newBuilder()];
  const project = await withRepo(user);
  const repo_ids = [project.repos[0]?.id, (await newRepo(stranger)).id];
  // The next transaction after the first checks is the one that takes the project's own repository.
  afterFirstChecks(async () => afterFirstChecks(() => ok(edit(user, project, { repo_ids }))));
  expect((await submit(user, project)).body.detail[0]).toContain('changed while');
  expect(await user.count()).toBe(0);
});

it('says so when GitHub is down, and still answers a repeat', async () => {
  const user = await newBuilder();
  const [entered, waiting] = [await ok(submit(user, await withRepo(user))), await withRepo(user)];
  takeGithubDown();
  expect((await submit(user, waiting)).status).toBe(503);
  expect(await ok(submit(user, entered))).toEqual(entered);
});

it('lists programs, latest first, only while the site option is on', async () => {
  const user = await app.signIn();
  await seedPrograms(app.db, app.clock.now());
  const first = await user.read('/api/programs?name=Demo&page_size=3');
  const rest = await user.read(`/api/programs?page_size=3&cursor=${first.next_cursor}`);
  const starts = [...first.data, ...rest.data].map(({ start }) => start);
  expect([starts.length, first.total_pages]).toEqual([5, 2]);
  expect(starts).toEqual(starts.toSorted().reverse());
  expect((await user.send('GET', first.data[0].image_url)).status).toBe(200);
  await app.db.update(contests).set({ isProgramEnabled: false });
  expect(await user.read('/api/programs')).toMatchObject({ data: [], total: 0 });
});

it('takes nothing new after the end, and still answers a repeat', async () => {
  const user = await newBuilder();
  const [entered, late] = [
    await ok(submit(user, await boundProject(user))),
    await boundProject(user),
  ];
  app.clock.advance(12 * WEEK);
  expect((await submit(user, late)).body.detail).toEqual([say.CONTEST_ENDED]);
  expect((await ok(submit(user, entered))).submitted_at).toBe(entered.submitted_at);
});
