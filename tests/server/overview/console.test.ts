import { beforeEach, describe, expect, it } from 'vitest';
import { readPageTexts } from '#domain/contest/page-texts.ts';
import { DAY } from '#domain/time.ts';
import { addOfficialTags } from '#server/building/projects/official-tags.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { turnSwitch } from '#server/overview/admin/page-settings.ts';
import { credit, newOrganiser } from '../support/console.ts';
import { refusal, useFeed } from '../support/feed.ts';
import { plain } from '../support/pictures.ts';
import { newProject, ok } from '../support/projects.ts';

const feed = useFeed();
const { visitor } = feed;
let organiser: Awaited<ReturnType<typeof newOrganiser>>;

const act = (path: string, body: object = {}) => ok(organiser.post(`/api/admin/${path}`, body));
const editPageTexts = (body: object) => organiser.send('PATCH', '/api/admin/campaign', { body });
const contest = () => visitor.read('/api/contests/current');
const log = async () => (await organiser.read('/api/admin/audit-log')).data;
const logged = async () => (await log()).map(({ action }) => action).reverse();
const statusOf = async (path: string) => (await visitor.send('GET', path)).status;

beforeEach(async () => {
  await feed.app.reset();
  organiser = await newOrganiser(feed.app);
});

describe('access', () => {
  it('turns away visitors and other users before it reads their input', async () => {
    const user = await feed.join();
    const senders = [visitor, user, organiser];
    const replies = senders.map((who) => who.send('POST', '/api/admin/tags', { raw: '{' }));
    expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([401, 403, 400]);
    expect(await user.read('/api/passport/user/')).toMatchObject({ is_organiser: false });
    expect(await organiser.read('/api/passport/user/')).toMatchObject({ is_organiser: true });
  });

  it('ends for an organiser who is taken off the list while signed in', async () => {
    await feed.app.db.update(contests).set({ organisers: [] });
    expect((await organiser.send('GET', '/api/admin/people')).status).toBe(403);
  });
});

describe('the audit log', () => {
  it('holds who did what, when and why, once however often it was sent', async () => {
    const user = await feed.join();
    const { username } = await user.profile(user.id);
    await Promise.all(
      [1, 2].map(() => act(`people/${user.id}/ban`, { banned: true, reason: ' Spam ' })),
    );
    const at = new Date(feed.clock.now()).toISOString();
    expect(await log()).toMatchObject([
      {
        actor: { id: organiser.id },
        at,
        action: 'person.ban',
        target: `@${username}`,
        reason: 'Spam',
      },
    ]);
  });

  it('undoes an action that it cannot record', async () => {
    const nobody = { viewer: { id: crypto.randomUUID(), address: organiser.address }, body: {} };
    const action = audited(feed.app.services, nobody, (tx) => turnSwitch(tx, 'feed', false));
    await expect(action).rejects.toThrow(/audit_log/);
    expect((await contest()).is_feed_enabled).toBe(true);
  });
});

describe('the campaign', () => {
  it('takes every key, keeps those left out, and gives a null its default', async () => {
    const defaults = readPageTexts({ ...(await contest()), content: '{}' });
    const texts = Object.fromEntries(Object.keys(defaults).map((key) => [key, `<b>${key}`]));
    await ok(editPageTexts({ ...texts, prize_total: 5, chat_url: 'example.org/chat' }));
    await ok(editPageTexts({ rules: null }));
    expect(readPageTexts(await contest())).toEqual({
      ...texts,
      prize_total: 5,
      chat_url: 'https://example.org/chat',
      rules: defaults.rules,
    });
    expect((await log())[0].target).toBe('rules');
  });

  it('refuses a script for a link, and a prize below what is already owed', async () => {
    expect(refusal(await editPageTexts({ chat_url: 'javascript:alert(1)' }))).toEqual([
      400,
      'chat_url',
    ]);
    await credit(feed.app, organiser.id, 40);
    expect(refusal(await editPageTexts({ title: 'New', prize_total: 39 }))).toEqual([
      400,
      'prize_total',
    ]);
    expect(await logged()).toEqual([]);
    await ok(editPageTexts({ prize_total: 40 }));
  });

  it('switches each tab by itself', async () => {
    await act('switches/programs', { on: false });
    expect(await contest()).toMatchObject({
      is_feed_enabled: true,
      contest_program_enabled: false,
    });
  });
});

describe('programs', () => {
  const content = {
    title: 'Clinic',
    description: '',
    start: '2030-02-01T10:00:00+01:00',
    link: 'example.org',
  };

  it('keep their image through an edit and a sweep, and let it go when deleted', async () => {
    const raw = new Uint8Array(await plain().png().toBuffer());
    const image = await ok(organiser.send('POST', '/api/uploads', { raw }));
    await act('programs', { ...content, image_id: image.id });
    const [{ id }] = (await visitor.read('/api/programs')).data;
    const path = `/api/admin/programs/${id}`;
    await ok(organiser.send('PATCH', path, { body: { ...content, title: 'Review' } }));
    expect(refusal(await organiser.post('/api/posts', { images: [image.id] }))).toEqual([
      400,
      'images',
    ]);
    feed.clock.advance(8 * DAY);
    await feed.app.sweep();
    expect((await visitor.read('/api/programs')).data).toEqual([
      {
        id,
        title: 'Review',
        description: '',
        start: '2030-02-01T09:00:00.000Z',
        link: 'https://example.org/',
        image_id: image.id,
        image_url: image.url,
      },
    ]);
    expect(await statusOf(image.url)).toBe(200);

    await ok(organiser.send('DELETE', path));
    await feed.app.sweep();
    expect(await statusOf(image.url)).toBe(404);
    expect((await organiser.send('PATCH', path, { body: content })).status).toBe(404);
    expect(await logged()).toEqual(['program.create', 'program.edit', 'program.delete']);
  });

  it('come next first, and then the past ones, across pages', async () => {
    for (const days of [-9, 30, -1, 2]) {
      const start = new Date(feed.clock.now() + days * DAY).toISOString();
      await act('programs', { ...content, title: String(days), start });
    }
    const read = (query: string) => visitor.read(`/api/programs?${query}`);
    const titles = ({ data }) => data.map(({ title }) => title);
    const first = await read('order_by=next&page_size=3');
    const rest = await read(`order_by=next&page_size=3&cursor=${first.next_cursor}`);
    expect([...titles(first), ...titles(rest)]).toEqual(['2', '30', '-1', '-9']);
    expect(titles(await read(''))).toEqual(['30', '2', '-1', '-9']);
  });

  it('can be prepared while their tab is off, and name each bad field', async () => {
    await act('switches/programs', { on: false });
    await act('programs', content);
    const [program] = (await organiser.read('/api/admin/programs')).data;
    expect(await statusOf(program.image_url)).toBe(200);
    const bad = { title: ' ', description: '', start: 'soon', link: 'ftp://example.org' };
    expect(refusal(await organiser.post('/api/admin/programs', bad))).toEqual([
      400,
      'title',
      'start',
      'link',
    ]);
  });
});

describe('a request that is sent again under its key', () => {
  const send = (path: string, body: object, key = 'one') =>
    organiser.send('POST', `/api/admin/${path}`, { body, headers: { 'Idempotency-Key': key } });
  const program = {
    title: 'Clinic',
    description: '',
    start: '2030-02-01T10:00:00Z',
    link: 'a.org',
  };

  it.each([
    ['programs', program],
    ['invitations', { note: 'The night class' }],
    ['tags', { name: 'Staff pick', icon: 'sparkles' }],
    ['topics', { name: 'Help', icon: 'help' }],
  ])('adds once to %s, and gets the same answer', async (path, body) => {
    const [first, second] = await Promise.all([ok(send(path, body)), ok(send(path, body))]);
    expect(second).toEqual(first);
    expect(await log()).toHaveLength(1);
    expect(Object.keys((await log())[0]).join()).not.toMatch(/repeat/);
  });

  it('is refused with other content, and is new under another key or route', async () => {
    await ok(send('programs', program));
    const changed = await send('programs', { ...program, title: 'Review' });
    expect(changed.body).toMatchObject({ code: 'already_done', values: { name: 'Clinic' } });
    await ok(send('programs', program, 'two'));
    await ok(send('invitations', {}));
    expect(await logged()).toEqual(['program.create', 'program.create', 'invitation.issue']);
  });

  it('uses up no key when it is refused, and states a value again', async () => {
    await act('topics', { name: 'Help', icon: 'help' });
    expect((await send('topics', { name: 'help', icon: 'help' })).status).toBe(400);
    await ok(send('topics', { name: 'Hints', icon: 'help' }));
    await ok(send('switches/feed', { on: false }));
    await act('switches/feed', { on: true });
    await ok(send('switches/feed', { on: false }));
    expect((await contest()).is_feed_enabled).toBe(false);
  });
});

describe('labels', () => {
  it('gives a new tag to a project and takes it back, but no tag that needs a proof', async () => {
    const [earned] = await addOfficialTags(feed.app.db);
    const project = await newProject(await feed.join());
    const tagsOf = async () =>
      (await visitor.read(`/api/projects/${project.project_name}`)).official_tags;
    await act('tags', { name: 'Staff pick', icon: 'sparkles' });
    const twin = await organiser.post('/api/admin/tags', { name: ' staff  PICK', icon: 'audited' });
    expect(refusal(twin)).toEqual([400, 'name']);
    const { id } = (await organiser.read('/api/admin/tags')).data.at(-1);
    const award = `projects/${project.id}/tags`;
    await act(`${award}/${id}`, { given: true });
    expect(await tagsOf()).toEqual([{ id, name: 'Staff pick', icon: 'sparkles' }]);
    await act(`${award}/${id}`, { given: false });
    expect(await tagsOf()).toEqual([]);
    await act(`${award}/${id}`, { given: true });
    await ok(organiser.send('DELETE', `/api/admin/tags/${id}`));
    expect(await tagsOf()).toEqual([]);
    const unearned = await organiser.post(`/api/admin/${award}/${earned?.id}`, { given: true });
    expect(unearned.status).toBe(400);
  });

  it('offers a new topic to posts, which outlive it', async () => {
    const user = await feed.join();
    const topic = { name: 'Q&A / help', icon: 'help' };
    await act('topics', topic);
    const post = await user.publish({ content: 'Hi', topic: 'q&a / HELP' });
    expect(post.topic).toEqual(topic);
    await ok(organiser.send('DELETE', `/api/admin/topics?${new URLSearchParams(topic)}`));
    expect(await visitor.read(`/api/posts/${post.id}`)).toMatchObject({ topic: null });
    expect((await visitor.read('/api/topics')).data).toHaveLength(5);
  });
});

it('reports its health with the chain down', async () => {
  const health = await organiser.read('/api/admin/health');
  expect(health).toMatchObject({ blocks_behind: null, operator_gas: null, failed_jobs: 0 });
});
