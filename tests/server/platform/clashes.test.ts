import { randomUUID } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { storedFields } from '#domain/building/project-edit.ts';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { AVAILABILITY } from '#domain/people/profile.ts';
import { PROFILE_LISTS } from '#domain/people/profile-lists.ts';
import { newOrganiser } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { useOwnApp } from '../support/own-app.ts';
import { plain } from '../support/pictures.ts';
import { edit, newProject, ok, pathOf } from '../support/projects.ts';
import { newAccount } from '../support/users.ts';

const app = useOwnApp();
const PROFILE = '/api/profile/home/auth/user/';

type User = Awaited<ReturnType<typeof newOrganiser>>;

async function upload(user: User, colour: string) {
  const raw = new Uint8Array(await plain(40, 30, colour).png().toBuffer());
  return (await ok(user.send('POST', '/api/uploads', { raw }))).id;
}

const at = (user: User, path: string, method = 'PATCH') => ({
  send: (body: object) => user.send(method, path, { body }),
  read: () => user.read(path),
});

/** Each thing that can be edited, with two of its fields. */
const THINGS = {
  async 'a project'(user: User) {
    const project = await newProject(user);
    const read = () => user.read(`/api/projects/${project.project_name}`);
    return { ...at(user, pathOf(project)), read, fields: ['introduction', 'title'] };
  },
  'a profile': async (user: User) => ({
    ...at(user, PROFILE),
    fields: ['short_intro', 'nickname'],
  }),
  'the text about oneself': async (user: User) => ({
    ...at(user, '/api/profile/home/resume/basic-info/'),
    fields: ['about', 'availability'],
    other: Object.keys(AVAILABILITY).at(-1),
  }),
  async 'an entry'(user: User) {
    const { path } = PROFILE_LISTS.positions;
    const { id } = await ok(user.post(path, { title: 'Weaver' }));
    const read = async () => (await user.read(path)).data[0];
    return { ...at(user, `${path}${id}/`), read, fields: ['company', 'title'] };
  },
  'private contacts': async (user: User) => ({
    ...at(user, '/api/profile/users/private-contacts/', 'POST'),
    fields: ['telegram', 'phone'],
  }),
  'the page’s texts': async (user: User) => ({
    ...at(user, '/api/admin/campaign'),
    read: async () => readPageTexts(await user.read('/api/contests/current')),
    fields: ['description', 'title'],
  }),
  async 'a program'(user: User) {
    const start = '2030-02-01T10:00:30Z';
    const content = { title: 'Clinic', description: '', start, link: 'example.org' };
    await ok(user.post('/api/admin/programs', content));
    const read = async () => (await user.read('/api/admin/programs')).data[0];
    const path = `/api/admin/programs/${(await read()).id}`;
    return { ...at(user, path), read, fields: ['description', 'title'] };
  },
};

it.each(Object.entries(THINGS))('an edit of %s undoes nothing unseen', async (_, make) => {
  const { send, read, fields, other = 'Other' } = await make(await newOrganiser(app));
  const [one, two] = fields;
  const first = await read();
  const base = { [one]: first[one], [two]: first[two] };

  // With no base, as a script would.
  await ok(send({ [one]: 'Newer' }));
  const refused = await send({ [one]: 'Older', [two]: other, base });
  expect(refusal(refused)).toEqual([412, one]);
  expect(refused.body).toMatchObject({ code: 'changed_elsewhere', current: { [one]: 'Newer' } });
  expect(await read()).toMatchObject({ [one]: 'Newer', [two]: first[two] });

  await ok(send({ [two]: other, base }));
  expect(await read()).toMatchObject({ [one]: 'Newer', [two]: other });

  const chosen = { [one]: ' Older ', base: { [one]: 'Newer' } };
  await ok(send(chosen));
  await ok(send(chosen));
  expect(await read()).toMatchObject({ [one]: 'Older', [two]: other });
  expect(refusal(await send({ [one]: 'Unknown', base: {} }))).toEqual([412, one]);
});

it('an edit of a community entry undoes nothing unseen', async () => {
  const user = await app.signIn();
  const event = '/api/event/events-published/1/';
  const { id } = await ok(user.post(`${event}join/`, {}));
  const { send } = at(user, `/api/event/user-scores/${id}/profile/`);
  const base = { looking_for: '' };
  await ok(send({ looking_for: 'Testers', base }));
  await ok(send({ looking_for: 'Testers', base }));
  const refused = await send({ looking_for: 'A team', base });
  expect(refusal(refused)).toEqual([412, 'looking_for']);
  expect((await user.read(event)).user_score).toEqual(refused.body.current);
});

describe('a project', () => {
  it('takes each kind of field twice, however it is spelt, and refuses to undo any', async () => {
    const [user, mate] = [await app.signIn(), await app.signIn()];
    const project = await newProject(user);
    const base = storedFields(project);
    const changes = {
      tags: [{ name: 'DeFi' }, { name: 'defi' }],
      cover_image_id: await upload(user, 'red'),
      video_url: 'example.org/demo',
      on_chain_links: [{ address: newAccount().address.toLowerCase() }],
      teammates: [`@${(await mate.read(PROFILE)).username.toUpperCase()}`],
    };
    await ok(edit(user, project, { ...changes, base }));
    const saved = await ok(edit(user, project, { ...changes, base }));

    const none = {
      tags: [],
      cover_image_id: null,
      video_url: null,
      on_chain_links: [],
      teammates: [],
    };
    const refused = await edit(user, project, { ...none, base });
    expect(refusal(refused)).toEqual([412, ...Object.keys(changes)]);
    expect(refused.body.current).toEqual(saved);
    expect(await user.read(`/api/projects/${project.project_name}`)).toEqual(saved);
    const emptied = await ok(edit(user, project, { ...none, base: storedFields(saved) }));
    expect(storedFields(emptied)).toEqual(base);
  });

  it('takes a list in its base in any order', async () => {
    const user = await app.signIn();
    const project = await newProject(user, { tags: [{ name: 'a' }, { name: 'b' }] });
    const saved = await ok(edit(user, project, { tags: [], base: { tags: ['b', 'a'] } }));
    expect(saved.tags).toEqual([]);
  });

  it('is not put back by the request that created it', async () => {
    const user = await app.signIn();
    const first = { client_id: randomUUID(), introduction: 'First', base: {} };
    await newProject(user, first);
    await ok(edit(user, await newProject(user, first), { introduction: 'Second' }));
    const again = await user.post('/api/my-projects', { title: 'Kiln', ...first });
    expect(refusal(again)).toEqual([412, 'introduction']);
  });

  it('takes one of two edits that race from the same base', async () => {
    const user = await app.signIn();
    const project = await newProject(user);
    const replies = await Promise.all(
      ['One', 'Two'].map((title) => edit(user, project, { title, base: { title: 'Kiln' } })),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 412]);
  });
});

describe('a profile', () => {
  it('does not clash because someone followed it', async () => {
    const [user, fan] = [await app.signIn(), await app.signIn()];
    const { version, nickname } = await user.profile(user.id);
    const followed = await ok(fan.post(`/api/profile/users/${user.id}/follow`));
    expect(followed.version).toBeGreaterThan(version);
    await ok(at(user, PROFILE).send({ nickname: 'Ada', base: { nickname } }));
  });

  it('takes the same picture twice, and keeps it from an older edit', async () => {
    const user = await app.signIn();
    const { send, read } = at(user, PROFILE);
    const base = { avatar: (await read()).avatar };
    const red = { avatar: await upload(user, 'red'), base };
    const { avatar } = await ok(send(red));
    expect((await ok(send(red))).avatar).toBe(avatar);
    expect(refusal(await send({ avatar: await upload(user, 'blue'), base }))).toEqual([
      412,
      'avatar',
    ]);
    expect((await user.send('GET', avatar)).status).toBe(200);
  });
});

it('keeps `base` out of the page’s texts, and refuses one that is no set of values', async () => {
  const organiser = await newOrganiser(app);
  const { send } = at(organiser, '/api/admin/campaign');
  await ok(send({ chat_url: 'example.org', base: { chat_url: null } }));
  expect(JSON.parse((await organiser.read('/api/contests/current')).content).base).toBeUndefined();
  expect(refusal(await send({ title: 'New', base: { title: {} } }))).toEqual([400, 'base']);
});
