import { eq } from 'drizzle-orm';
import { beforeEach, expect, it } from 'vitest';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { projects } from '#server/building/projects/tables.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { deleteAccount } from '#server/overview/account/delete-account.ts';
import { isGithubExcluded } from '#server/scoring/missions/forfeits.ts';
import { newOrganiser } from '../support/console.ts';
import { useOwnApp } from '../support/own-app.ts';
import { newProject, ok } from '../support/projects.ts';

const GITHUB_ID = 7;

const app = useOwnApp();
let organiser: Awaited<ReturnType<typeof newOrganiser>>;
let user: typeof organiser;
let firstProject: number;

const act = (path: string, body: object) => ok(organiser.post(`/api/admin/${path}`, body));
const ban = (parts: object = {}) => act(`people/${user.id}/ban`, { banned: true, ...parts });
const lift = () => act(`people/${user.id}/ban`, { banned: false });
const banFirstProject = (banned: boolean) => act(`projects/${firstProject}/ban`, { banned });
const exclude = (excluded: boolean) => act(`people/${user.id}/exclusion`, { excluded });

async function state() {
  const own = eq(projects.ownerId, user.id);
  const rows = await app.db.select().from(projects).where(own).orderBy(projects.id);
  return {
    projects: rows.map(({ banned }) => banned),
    excluded: await isGithubExcluded(app.db, GITHUB_ID),
  };
}

// A builder with a GitHub account and two submitted projects.
beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
  user = await app.signIn();
  const now = new Date(app.clock.now());
  const account = { githubId: GITHUB_ID, login: 'kiln', accountCreatedAt: now, linkedAt: now };
  await app.db.insert(githubAccounts).values({ userId: user.id, ...account });
  await addBuilders(app.db, [
    { userId: user.id, address: user.address, weeklyScores: [], joinedAt: now },
  ]);
  firstProject = (await newProject(user)).id;
  await newProject(user);
  await app.db.update(projects).set({ submittedAt: 1 });
});

it.each([
  [{}, { projects: [true, true], excluded: true }, /^@\S+$/],
  [{ ban_projects: false }, { projects: [false, false], excluded: true }, /not their projects/],
  [{ exclude: false }, { projects: [true, true], excluded: false }, /no exclusion/],
])('a ban with %j does its parts, and lifting it undoes them', async (parts, banned, logged) => {
  await ban(parts);
  expect(await state()).toEqual(banned);
  expect((await organiser.read('/api/admin/audit-log')).data).toMatchObject([
    { action: 'person.ban', target: expect.stringMatching(logged) },
  ]);
  await lift();
  expect(await state()).toEqual({ projects: [false, false], excluded: false });
});

it('lifting a ban leaves what was banned or excluded before it', async () => {
  await banFirstProject(true);
  await exclude(true);
  await ban();
  await lift();
  expect(await state()).toEqual({ projects: [true, false], excluded: true });
});

it('lifting a ban leaves what was decided separately during it', async () => {
  await ban();
  for (const value of [false, true]) {
    await banFirstProject(value);
    await exclude(value);
  }
  await lift();
  expect(await state()).toEqual({ projects: [true, false], excluded: true });
});

it('lifting a ban does not reopen the projects of someone who has left', async () => {
  await ban();
  await deleteAccount(app.services, user.id, (await user.read('/api/passport/user/')).username);
  expect(await state()).toEqual({ projects: [true, true], excluded: true });
  await lift();
  expect(await state()).toEqual({ projects: [true, true], excluded: false });
});

it('lifting a ban from the wallet’s next account also readmits it to prizes', async () => {
  await ban();
  await deleteAccount(app.services, user.id, (await user.read('/api/passport/user/')).username);
  const next = await app.signIn(user.address);
  await act(`people/${next.id}/ban`, { banned: false });
  expect(await state()).toEqual({ projects: [true, true], excluded: false });
});
