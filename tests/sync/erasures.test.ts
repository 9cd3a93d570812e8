// Each kind of deleted or hidden thing, against every route in the OpenAPI document and every list
// that the page caches. A new route is read, and its whole reply cached, without being named here.
import { eq } from 'drizzle-orm';
import { privateKeyToAccount } from 'viem/accounts';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { SECTIONS, type Section } from '#domain/people/profile.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { VISITOR } from '#domain/web/headers.ts';
import { demoKey } from '#server/demo/keys.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import { awardAchievements } from '#server/people/profiles/achievements.ts';
import { type Api, createApi } from '#src/api/client.ts';
import { hasStatus } from '#src/api/errors.ts';
import { dropErased } from '#src/store/cache/erasures.ts';
import * as sources from '#src/store/cache/list-sources.ts';
import { type ListSource, loadList } from '#src/store/cache/lists.ts';
import { contestResource, profileResource, replyTo } from '#src/store/cache/resources.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { commentList, postList } from '#src/store/feed/feed-lists.ts';
import { saveDirectory, savedBuilders } from '#src/store/people/directory.ts';
import { setFollowing } from '#src/store/people/follows.ts';
import { peopleList } from '#src/store/people/people.ts';
import { projectList, savedProjects } from '#src/store/projects/projects.ts';
import { newStorage, newStore } from '#tests/page/support/store.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { answer, edit, newProject, ok, pathOf } from '#tests/server/support/projects.ts';
import { signIn, signInAsSample, type User } from '#tests/server/support/users.ts';
import { askFaucet, walletOf } from '#tests/server/support/wallet.ts';
import { fairAttempts } from '#tests/slow/every-route/attempts.ts';
import { type Operation, operationsIn } from '#tests/slow/every-route/operations.ts';

/** What must be gone: everywhere, or where the request has `at`, or it or its reply has `beside`. */
type Marks = Record<string, { sign: string; at?: string; beside?: string }>;

interface Seen {
  where: string;
  text: string;
}

const NOT_JSON = [
  'GET /api/schedule.ics',
  'GET /api/live',
  'GET /api/notifications/unsubscribe',
  'GET /api/passport/user/export/',
  'GET /api/passport/github/callback/',
];

const demo = useOwnDemo();
const accounts = new Accounts(newStorage());
const reached = new Set<string>();
let operations: Operation[];
let subject: User;
let reader: User;
let organiser: User;
let things: Awaited<ReturnType<typeof leaveTraces>>;
let served: Seen[];

/** Everything of the subject's says `zq`, and each thing in its own word. */
async function leaveTraces() {
  const { db } = demo.services;
  const patch = (path: string, body: object) => ok(subject.send('PATCH', path, { body }));
  const names = { username: 'zqname', nickname: 'Zqnick', short_intro: 'zqintro' };
  await patch('/api/profile/home/auth/user/', { ...names, location: 'zqplace' });
  await patch('/api/profile/home/resume/basic-info/', { about: 'zqabout' });
  await patch('/api/profile/social/visit-settings/', { is_named: true });
  await ok(subject.post('/api/profile/users/custom_links/', { url: 'zqlink.example' }));
  await ok(subject.post('/api/profile/users/labels/', { name: 'Zqskill' }));
  for (const user of [subject, reader]) {
    await ok(user.post('/api/profile/users/labels/', { name: 'Zqshared' }));
    await ok(user.post('/api/event/events-published/1/join/', {}));
  }
  await db
    .update(githubAccounts)
    .set({ login: 'zqlogin' })
    .where(eq(githubAccounts.userId, subject.id));
  await awardAchievements(db, subject.id, [{ iconTag: 'zq', displayName: 'zqbadge', level: 99 }]);

  const entry: Project = (await subject.read('/api/my-projects')).data.find(
    (project: Project) => project.submitted_at,
  );
  await ok(
    edit(subject, entry, {
      title: 'Zqentry',
      teammates: [(await reader.profile(reader.id)).username],
    }),
  );
  await ok(answer(reader, entry));
  const draft = await newProject(subject, { title: 'Zqdraft' });
  await ok(answer(subject, await newProject(reader, { teammates: ['zqname'] })));
  await newProject(reader, { teammates: ['zqname'] });
  const publish = (user: User, content: string, more = {}) =>
    ok(user.post('/api/posts', { content, ...more }));
  const [kept, deleted, hidden] = [
    await publish(subject, 'zqkept'),
    await publish(subject, 'zqdeleted'),
    await publish(subject, 'zqhidden'),
  ];
  await publish(reader, 'About the draft', { project_name: draft.project_name });
  const thread = await publish(reader, 'About the entry', { project_name: entry.project_name });
  const comments = `/api/posts/${thread.id}/comments`;
  const comment = await ok(subject.post(comments, { content: 'zqcomment' }));
  await ok(subject.post(comments, { content: 'zqreply' }));

  await ok(reader.post(`/api/profile/users/${subject.id}/follow`));
  await ok(subject.post(`/api/profile/users/${reader.id}/follow`));
  await ok(subject.post(`/api/profile/social/users/${reader.id}/visitors/`));
  await ok(subject.post(`/api/event/events/1/users/${reader.id}/likers/like/`));
  await ok(askFaucet(reader));
  await demo.background.runJobs();
  const wallet = await walletOf(reader);
  await wallet.stake(subject.address, BP);
  await wallet.mined(
    wallet.staking.write.stake([POOL_KIND.project, entry.wallet.address, BP], { gas: 1_500_000n }),
  );
  await demo.background.catchUp();
  const contest = await reader.read('/api/contests/current');
  const { weeks } = await reader.read(
    `/api/profile/staking/users/${subject.id}/build-index/history`,
  );
  return {
    contest,
    entry,
    draft,
    kept,
    deleted,
    hidden,
    thread,
    comment,
    week: weeks.at(-2).week_start,
  };
}

/** By a field's name, or in a path by the part before it and its name. */
function valuesFor(user: User): Record<string, unknown> {
  const { contest, entry, draft, kept, thread, week } = things;
  const isSubject = user === subject;
  return {
    ...{ 'users/id': user.id, 'users/user': user.id, user_id: user.id, user_ids: user.id },
    ...(isSubject && { username: 'zqname', search: 'zq', skill: 'Zqskill' }),
    'posts/id': (isSubject ? kept : thread).id,
    'projects/id': entry.id,
    'scouts/id': user.id,
    project_name: (isSubject ? entry : draft).project_name,
    'modules/name': 'similar_users',
    'builders-matrixes/name': contest.tracks.find(({ id }) => id === entry.track.id).name,
    'nonce/address': '1'.repeat(32),
    uuid: contest.user_directory_uuid,
    ...{ id: contest.id, event: contest.id, campaign_id: contest.id, week_start: week },
  };
}

function requestsFor(operation: Operation) {
  const inputs = [subject, reader].map(valuesFor).flatMap((known) =>
    fairAttempts(operation, ({ path }, { name }) => {
      const value =
        known[`${new RegExp(`([^/]+)/\\{${name}\\}`).exec(path)?.[1]}/${name}`] ?? known[name];
      return value === undefined ? undefined : { value, isOwned: true };
    }).map(({ values }) => {
      const at = (place: string) =>
        Object.fromEntries(
          [...values].flatMap(([field, value]) =>
            field.place === place ? [[field.name, value]] : [],
          ),
        );
      return JSON.stringify({ params: at('path'), query: at('query') });
    }),
  );
  return [...new Set(inputs)].map((input) => replyTo(operation.name as never, JSON.parse(input)));
}

function cachedLists(): ListSource<unknown>[] {
  const { contest, thread } = things;
  const directory = contest.user_directory_uuid;
  return [
    sources.builderList({ directory, order: defaultBuilderOrder('ongoing'), search: 'zq' }),
    ...[sources.positionList, sources.projectPositionList, sources.backerList, sources.historyList],
    ...(['latest', 'trending', 'activities'] as const).map((name) => postList({ name })),
    postList({ name: 'author', username: 'zqname' }),
    commentList(thread.id),
    projectList({}),
    peopleList('member', [], (api, query) =>
      api.call('GET /api/event/events-published/{uuid}/users/', {
        params: { uuid: directory },
        query: { ...query, search: 'zq' },
      }),
    ),
  ];
}

function apiOf(user: User | undefined, seen: Seen[] = []): Api {
  return createApi({
    origin: demo.url,
    async fetch(where, init) {
      const response = await fetch(where, {
        ...init,
        headers: user && { Authorization: `Bearer ${user.token}` },
      });
      seen.push({ where, text: await response.clone().text() });
      return response;
    },
  });
}

/** Reads everything as a visitor and as the reader, into the device's two caches. */
async function readEverything(): Promise<Seen[]> {
  const seen: Seen[] = [];
  const unlessRefused = (error: unknown) => {
    if (!hasStatus(error, 400, 401, 403, 404, 410)) throw error;
  };
  for (const user of [undefined, reader]) {
    const [store, api] = [accounts.storeOf(user?.id ?? VISITOR), apiOf(user, seen)];
    await contestResource.load(store, api);
    for (const operation of operations) {
      for (const request of requestsFor(operation)) {
        await request.load(store, api).then(() => reached.add(operation.name), unlessRefused);
      }
    }
    for (const list of cachedLists()) {
      await loadList(store, api, list, { depth: 10, restart: true }).catch(unlessRefused);
    }
    await profileResource('zqname').load(store, api).catch(unlessRefused);
    await saveAll(store, api);
  }
  return seen;
}

async function saveAll(store: Store, api: Api) {
  for (const of of ['builders', 'projects'] as const)
    await saveDirectory(store, api, things.contest, of, () => {});
}

async function onDevice(): Promise<Seen[]> {
  const stores = [VISITOR, reader.id].map((viewer) => accounts.storeOf(viewer));
  const rows = (await Promise.all(stores.map((store) => store.entities.toArray()))).flat();
  return rows.map(({ kind, id, value }) => ({
    where: `${kind} ${id}`,
    text: JSON.stringify(value),
  }));
}

function leaksIn(seen: Seen[], marks: Marks): Record<string, string[]> {
  const found = Object.entries(marks).map(([name, { sign, at = '', beside = '' }]) => {
    const shows = ({ where, text }: Seen) =>
      text.toLowerCase().includes(sign.toLowerCase()) &&
      where.includes(at) &&
      (where + text).includes(beside);
    return [name, seen.filter(shows).map(({ where }) => where)] as const;
  });
  return Object.fromEntries(found.filter(([, places]) => places.length > 0));
}

/** The device is swept before it reads anything again, as if it then went offline. */
async function expectToVanish(marks: Marks, act: () => Promise<unknown>) {
  for (const seen of [served, await onDevice()]) {
    expect(Object.keys(leaksIn(seen, marks)), 'seen before').toEqual(Object.keys(marks));
  }
  await act();
  const { erasure_version } = await reader.read('/api/contests/current');
  await dropErased(accounts, accounts.storeOf(reader.id), apiOf(reader), erasure_version);
  expect.soft(leaksIn(await onDevice(), marks), 'on the device').toEqual({});
  served = await readEverything();
  expect(leaksIn(served, marks), 'from the server').toEqual({});
}

function show(isShown: boolean, ...sections: Section[]) {
  const body = Object.fromEntries(sections.map((section) => [section, isShown]));
  return ok(subject.send('PATCH', '/api/profile/profile-module/config/', { body }));
}

async function deleteAccount(user: User) {
  const { username } = await user.read('/api/passport/user/');
  await ok(user.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
}

beforeAll(async () => {
  subject = await signInAsSample(demo.url, 'builder');
  organiser = await signInAsSample(demo.url, 'organiser');
  reader = await signIn(demo.url);
  operations = operationsIn(await reader.read('/api/openapi.json')).filter(
    ({ name, method, access }) =>
      method === 'GET' &&
      access !== 'organiser' &&
      !NOT_JSON.includes(name) &&
      !name.includes('/demo/'),
  );
  things = await leaveTraces();
  served = await readEverything();
});

test('gets an answer from every public route', () => {
  const missed = operations.filter(({ name, access }) => access === 'public' && !reached.has(name));
  expect(
    missed.map(({ name }) => name),
    'give their fields values in valuesFor',
  ).toEqual([]);
});

test('hidden modules, deleted writings and a hidden post are gone', async () => {
  const at = subject.id;
  const marks = {
    about_me: { sign: 'zqabout' },
    skills: { sign: 'zqskill', beside: at },
    sharedSkill: { sign: '"shared_skills":["Zqshared"]' },
    achievements: { sign: 'zqbadge' },
    link: { sign: 'zqlink' },
    github: { sign: 'zqlogin' },
    attestation: { sign: '"kind":"builder"', at },
    attestationStep: { sign: '"type":"attestation"', at },
    community: { sign: '"type":"community"', at },
    post: { sign: 'zqdeleted' },
    comment: { sign: 'zqcomment' },
    draft: { sign: 'zqdraft' },
    hiddenPost: { sign: 'zqhidden' },
  };
  await expectToVanish(marks, async () => {
    await show(
      false,
      'about_me',
      'skills',
      'achievements',
      'connected_links',
      'nft_gallery',
      'groups',
    );
    await ok(subject.send('DELETE', `/api/posts/${things.deleted.id}`));
    await ok(
      subject.send('DELETE', `/api/posts/${things.thread.id}/comments/${things.comment.id}`),
    );
    await ok(subject.send('DELETE', pathOf(things.draft)));
    await ok(organiser.post(`/api/admin/posts/${things.hidden.id}/hiding`, { hidden: true }));
  });
  expect((await savedBuilders(accounts.storeOf(reader.id))).map((card) => card.user_id)).toContain(
    at,
  );
});

test('the other modules are gone once they are hidden', async () => {
  const at = subject.id;
  const marks = {
    footprints: { sign: '"footprints":', at },
    overview: { sign: '"overview":', at },
    similar_users: { sign: '"similar_users":', at },
    posts: { sign: 'zqkept', at: 'profile-module/posts' },
  };
  await expectToVanish(marks, () =>
    show(false, 'footprints', 'overview', 'similar_users', 'posts'),
  );
});

test('what a banned person wrote is gone', async () => {
  await show(true, ...SECTIONS);
  served = await readEverything();
  const signs = ['zqintro', 'zqplace', 'zqabout', 'zqlink', 'zqbadge', 'zqkept', 'zqreply'];
  await expectToVanish(Object.fromEntries(signs.map((sign) => [sign, { sign }])), () =>
    ok(organiser.post(`/api/admin/people/${subject.id}/ban`, { banned: true })),
  );
});

test('a deleted account is gone with its project, and its backer can still unstake', async () => {
  await ok(organiser.post(`/api/admin/people/${subject.id}/ban`, { banned: false }));
  served = await readEverything();
  const { statistics } = await reader.read('/api/contests/current');
  const signs = [
    'zqname',
    'zqnick',
    'zqintro',
    'zqabout',
    'zqlogin',
    'zqbadge',
    'zqkept',
    'zqreply',
    'zqentry',
  ];
  const marks = {
    ...Object.fromEntries(signs.map((sign) => [sign, { sign }])),
    repository: { sign: things.entry.repos[0].full_name, at: 'projects' },
    wallet: { sign: subject.address, at: 'profile' },
    connection: { sign: subject.address, at: 'passport' },
    listedProject: { sign: things.entry.wallet.address, at: 'submissions' },
  };
  await expectToVanish(marks, () => deleteAccount(subject));
  expect((await reader.read('/api/contests/current')).statistics).toMatchObject({
    total_devs: statistics.total_devs - 1,
    total_projects: statistics.total_projects - 1,
  });

  const pool = { nickname: 'Deleted account', user_staking: { address: subject.address } };
  const positions = async () => (await reader.read('/api/staking/devs')).data;
  expect(await positions()).toMatchObject([{ user_card: pool }]);
  const { username } = await (await signIn(demo.url, subject.account)).read('/api/passport/user/');
  expect(await positions()).toMatchObject([{ user_card: pool }]);
  for (const path of ['/api/staking/history', `/api/profile/users/${reader.id}/profile/modules/`]) {
    expect(JSON.stringify(await reader.read(path))).not.toContain(username);
  }
});

test('a device that is not swept forgets whom the server no longer has, when it asks', async () => {
  const builder = await signIn(demo.url, privateKeyToAccount(demoKey('teolq')));
  const [opened, saved] = [newStore(VISITOR), newStore(VISITOR)];
  const [api, profile] = [apiOf(undefined), profileResource('teolq')];
  for (const store of [opened, saved]) await saveAll(store, api);
  await profile.load(opened, api);
  const owners = async () => [
    ...(await savedBuilders(saved)).map(({ user_id }) => user_id),
    ...(await savedProjects(saved)).map(({ owner }) => owner.id),
  ];
  expect((await owners()).filter((id) => id === builder.id).length).toBeGreaterThan(1);
  await deleteAccount(builder);

  await expect(profile.load(opened, api)).rejects.toMatchObject({ status: 404 });
  expect(await profile.read(opened)).toBeUndefined();
  await saveAll(saved, api);
  expect(await owners()).not.toContain(builder.id);
});

test('an empty cache asks for no erasures, and one with rows but no mark for all', async () => {
  await deleteAccount(await signIn(demo.url));
  const { erasure_version } = await reader.read('/api/contests/current');
  const device = new Accounts(newStorage());
  const [store, api] = [device.storeOf(reader.id), apiOf(reader)];
  const call = vi.spyOn(api, 'call');
  await dropErased(device, store, api, erasure_version);
  expect(call).not.toHaveBeenCalled();

  await store.entities.put({ kind: 'reply', id: 'old', value: {}, version: 0, savedAt: 0 });
  await dropErased(device, store, api, erasure_version);
  expect(call.mock.calls).toEqual([['GET /api/erasures', { query: { since: 0 } }]]);
});

test('an account’s other device erases it, with what waited there', async () => {
  const user = await signIn(demo.url);
  const device = new Accounts(newStorage());
  await device.enter(await user.read('/api/passport/user/'));
  await setFollowing(device.storeOf(user.id), { user_id: reader.id, nickname: 'Reader' }, true, 0);
  await deleteAccount(user);

  await device.reconcile(apiOf(user));
  expect(await device.storeOf(user.id).outbox.count()).toBe(1);
  const { erasure_version } = await reader.read('/api/contests/current');
  await dropErased(device, device.storeOf(VISITOR), apiOf(user), erasure_version);
  expect(await device.device.read('lapsed')).toBeNull();
  expect(await device.storeOf(user.id).outbox.count()).toBe(0);
});
