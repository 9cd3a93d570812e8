import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { POOL_KIND } from '#domain/points/staking.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { projects } from '#server/building/projects/tables.ts';
import { refoldStored } from '#server/operations/start/refold.ts';
import { users } from '#server/people/profiles/tables.ts';
import { hasSkill } from '#server/people/resumes/skills.ts';
import { entries } from '#server/people/resumes/tables.ts';
import { addPools } from '#server/points/staking/pool-sync.ts';
import { useOwnApp } from '../support/own-app.ts';

const app = useOwnApp();
const [VOWELLED, PLAIN] = ['مُحَمَّد', 'محمد'];

it('finds the people and projects that an earlier version folded, in every list', async () => {
  const { db, clock } = app;
  const user = await app.signIn();
  const { id: userId, address } = user;
  await addBuilders(db, [{ userId, address, weeklyScores: [], joinedAt: new Date(clock.now()) }]);
  const submitted = { wallet: address, trackId: 1, submittedAt: clock.now() };
  await addProject(db, { ownerId: userId, title: 'Kiln', createdAt: clock.now(), ...submitted });
  await addPools(db, POOL_KIND.project, [address]);
  await db.update(users).set({ nickname: VOWELLED, searchText: VOWELLED });
  await db.update(projects).set({ introduction: VOWELLED, searchText: VOWELLED });

  const lists = [await user.directoryPath(), '/api/submissions', '/api/projects'];
  const found = () =>
    Promise.all(lists.map(async (path) => (await user.read(`${path}?search=${PLAIN}`)).total));
  expect(await found()).toEqual([0, 0, 0]);
  await refoldStored(db);
  expect(await found()).toEqual([1, 1, 1]);
});

it('matches stored skills and positions anew, and loses none that now say the same', async () => {
  const { db } = app;
  const user = await app.signIn();
  const userId = user.id;
  const position = { title: VOWELLED, company: 'Tide', start: '2020', end: '' };
  await db.insert(entries).values([
    { userId, list: 'labels', key: 'a', fields: { name: 'Rust\u200b' } },
    { userId, list: 'labels', key: 'b', fields: { name: '\u200eRust' } },
    { userId, list: 'positions', key: 'c', fields: position },
  ]);
  await refoldStored(db);
  expect(await db.select({ userId: users.id }).from(users).where(hasSkill('rust'))).toEqual([
    { userId },
  ]);
  const again = await user.post('/api/profile/resume/positions/', { ...position, title: PLAIN });
  expect(again.body.title).toBe(VOWELLED);
  expect(await db.$count(entries, eq(entries.userId, userId))).toBe(3);
});
