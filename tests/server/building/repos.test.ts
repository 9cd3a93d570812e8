import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Repo, RepoCheck } from '#domain/api/types.ts';
import { IMPORT_FAILED, INVALID_REPO_URL } from '#domain/text/messages.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { addRepo, commitFile, renameRepo } from '#server/demo/stand-ins/github/changes.ts';
import { onlyRow } from '#server/platform/db/database.ts';
import {
  authorize,
  changeRepo,
  comeBack,
  importRepo,
  linkGithub,
  newRepo,
  submitForm,
} from '../support/github.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
type Owner = Awaited<ReturnType<typeof newOwner>>;

async function newOwner() {
  const user = await app.signIn();
  const { githubId, login } = await linkGithub(user);
  return { ...user, login, account: app.standIn.store.account(githubId) };
}

async function projectWith(owner: Owner, repo: Repo) {
  const name = randomUUID();
  const row = { ownerId: owner.id, projectName: name, title: name, searchText: '', createdAt: 0 };
  const { id } = onlyRow(await app.db.insert(projects).values(row).returning());
  await app.db.insert(projectRepos).values({ projectId: id, repoId: repo.id });
  const path = `/api/my-projects/${id}/verification`;
  const check = async (): Promise<RepoCheck> => (await owner.post(path)).body.data[0];
  return {
    id,
    name,
    path,
    check,
    status: async () => (await check()).validation_status,
    row: async () => onlyRow(await app.db.select().from(projects).where(eq(projects.id, id))),
  };
}

function onStandIn({ id }: Repo) {
  const repo = app.standIn.store.repos.get(id);
  if (!repo) throw new Error('The stand-in lost a repository.');
  return repo;
}

const tryImport = (owner: Owner, repo_owner_username: string, repo_id: string) =>
  owner.post('/api/repos/import', { repo_owner_username, repo_id });

describe('importing', () => {
  test('finds a repository in any case, and by the name that it had before', async () => {
    const owner = await newOwner();
    const repo = await importRepo(owner, ` @${owner.login.toUpperCase()}/Tip-Jar.git `);
    expect(repo).toMatchObject({ full_name: `${owner.login}/tip-jar`, stargazers_count: 12 });
    const project = await projectWith(owner, repo);
    renameRepo(app.standIn.store, onStandIn(repo), 'tip-pot');
    expect(await importRepo(owner, repo.full_name)).toMatchObject({ id: repo.id, name: 'tip-pot' });
    expect((await project.row()).version).toBe(2);
  });

  test('fails alike for a missing, a private and a blocked one', async () => {
    const owner = await newOwner();
    addRepo(app.standIn.store, owner.account, 'private', { visibility: 'private' });
    addRepo(app.standIn.store, owner.account, 'blocked', { visibility: 'blocked' });
    for (const name of ['missing', 'private', 'blocked']) {
      const { status, body } = await tryImport(owner, owner.login, name);
      expect([status, body.detail]).toEqual([404, [IMPORT_FAILED]]);
    }
  });

  test('asks GitHub nothing about a name that no repository can have', async () => {
    const owner = await newOwner();
    const { requests } = app.standIn.conditions;
    const { body } = await tryImport(owner, owner.login, '../../user');
    expect(body.fields).toEqual({ repo_id: [INVALID_REPO_URL] });
    expect(app.standIn.conditions.requests).toBe(requests);
  });

  test('the suggestions are the samples, then the account’s other repositories', async () => {
    const owner = await newOwner();
    addRepo(app.standIn.store, owner.account, 'kiln', { description: 'Fires pots.' });
    expect((await owner.read('/api/repos/suggestions')).data).toMatchObject([
      { full_name: `${owner.login}/tip-jar`, note: expect.stringContaining('verified at once') },
      { full_name: `${owner.login}-labs/rota` },
      { full_name: `${owner.login}/secret-garden` },
      { full_name: `${owner.login}/kiln`, note: 'Fires pots.' },
    ]);
  });
});

describe('verifying', () => {
  test('one’s own repository is verified at once, even an empty one, while it is public', async () => {
    const owner = await newOwner();
    const repo = await newRepo(owner);
    const project = await projectWith(owner, repo);
    expect(await project.status()).toBe('VERIFIED');
    expect((await project.row()).version).toBe(2);
    await changeRepo(owner, repo, 'private');
    expect(await project.status()).toBe('UNABLE_VERIFY');
    await changeRepo(owner, repo, 'public');
    expect(await project.status()).toBe('VERIFIED');
    expect((await (await newOwner()).post(project.path)).status).toBe(403);
  });

  test('the sample that turns private imports, and then cannot be verified', async () => {
    const owner = await newOwner();
    const repo = await importRepo(owner, `${owner.login}/secret-garden`);
    expect(await (await projectWith(owner, repo)).status()).toBe('UNABLE_VERIFY');
  });

  test('of two projects that race for a repository, the loser learns who has it', async () => {
    const owner = await newOwner();
    const repo = await newRepo(owner);
    const rivals = [await projectWith(owner, repo), await projectWith(owner, repo)];
    const checks = await Promise.all(rivals.map((project) => project.check()));
    const won = checks.findIndex((check) => check.validation_status === 'VERIFIED');
    expect(checks[1 - won]).toMatchObject({
      validation_status: 'OCCUPIED',
      occupied_by: { project_id: rivals[won]?.id, title: rivals[won]?.name },
    });
  });

  test('OAuth proves an admin’s control, and not that of someone who can only push', async () => {
    const [admin, helper] = [await newOwner(), await newOwner()];
    const repo = await importRepo(admin, `${admin.login}-labs/rota`);
    onStandIn(repo).roles[helper.account.id] = 'push';
    for (const [owner, outcome, word] of [
      [helper, 'NOT_VERIFIED', 'not_admin'],
      [admin, 'VERIFIED', 'linked'],
    ] as const) {
      const project = await projectWith(owner, repo);
      const visit = async (button: Record<string, string>) =>
        comeBack(owner, await authorize(owner, button, { project_id: project.id }));
      expect(await visit({ age_in_days: '730' })).toBe('/?github=other_account');
      expect(await project.status()).toBe('NOT_VERIFIED');
      expect(await visit({ choice: 'current' })).toBe(`/?github=${word}`);
      expect(await project.status()).toBe(outcome);
    }
  });

  test('a file with the code proves control, for the user whose code it is', async () => {
    const [owner, stranger] = [await newOwner(), await newOwner()];
    const repo = await importRepo(owner, `${owner.login}-labs/rota`);
    const [project, rival] = [await projectWith(owner, repo), await projectWith(stranger, repo)];
    const { challenge } = await project.check();
    expect((await project.check()).challenge).toEqual(challenge);
    expect((await rival.check()).challenge?.code).not.toBe(challenge?.code);

    const url = String(challenge?.new_file_url);
    expect(await owner.read(url)).toContain(`>${challenge?.code}</textarea>`);
    const form = { filename: String(challenge?.file_name), content: `${challenge?.code}\r\n` };
    expect((await submitForm(stranger, url, form)).status).toBe(403);
    expect((await submitForm(owner, url, form)).status).toBe(303);
    expect(await rival.status()).toBe('NOT_VERIFIED');
    expect(await project.status()).toBe('VERIFIED');
  });

  test('the file counts on a branch past the first page, but not in a fork or a merge queue', async () => {
    const { store } = app.standIn;
    const [owner, other] = [await newOwner(), await newOwner()];
    const repo = await newRepo(other);
    const original = onStandIn(repo);
    await changeRepo(other, repo, 'push');
    const project = await projectWith(owner, repo);
    const { challenge } = await project.check();
    const file = { name: String(challenge?.file_name), content: String(challenge?.code) };

    const fork = addRepo(store, owner.account, repo.name, { parentId: repo.id });
    commitFile(store, fork, owner.account, file);
    commitFile(store, original, owner.account, { ...file, branch: 'gh-readonly-queue/main/pr-1' });
    expect(await project.status()).toBe('NOT_VERIFIED');

    for (let n = 0; n < 120; n++) original.branches[`feature-${n}`] = {};
    commitFile(store, original, owner.account, { ...file, branch: 'zoe-patch-1' });
    expect(await project.status()).toBe('VERIFIED');
  });

  test('an outage is no outcome, and says when to try again', async () => {
    const owner = await newOwner();
    const project = await projectWith(owner, await newRepo(owner));
    app.standIn.conditions.isDown = true;
    onTestFinished(() => void Object.assign(app.standIn.conditions, { isDown: false }));
    const detail = ['GitHub is not answering. Please try again in a minute.'];
    expect(await owner.post(project.path)).toMatchObject({ status: 503, body: { detail } });
    expect(await tryImport(owner, owner.login, 'tip-jar')).toMatchObject({ status: 503 });
  });
});
