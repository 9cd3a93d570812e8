import { beforeEach, expect, it } from 'vitest';
import { BANNER_LIFETIME } from '#domain/feed/post.ts';
import { inWords } from '#domain/people/notifications.ts';
import { MINUTE } from '#domain/time.ts';
import { REPEAT_HEADER } from '#domain/web/headers.ts';
import { newOrganiser } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { useOwnApp } from '../support/own-app.ts';
import { ok } from '../support/projects.ts';

const app = useOwnApp();
const ANNOUNCE = '/api/admin/announcements';
let organiser: Awaited<ReturnType<typeof app.signIn>>;
let reader: typeof organiser;

beforeEach(async () => {
  await app.reset();
  [organiser, reader] = [await newOrganiser(app), await app.signIn()];
});

const feed = async (type: string) => (await reader.read(`/api/posts?feed_type=${type}`)).data;
const titles = async (type: string) => (await feed(type)).map(({ title }) => title);
const banner = async () => (await reader.read('/api/contests/current')).banner_post_id;
const pin = (id: string, pinned: boolean) => organiser.post(`${ANNOUNCE}/${id}/pin`, { pinned });
const logged = async () =>
  (await organiser.read('/api/admin/audit-log')).data.map((row) => `${row.action} ${row.target}`);

async function announce(title: string) {
  app.clock.advance(MINUTE);
  await ok(organiser.post(ANNOUNCE, { title }));
  return (await feed('PINNED'))[0];
}

async function told(user = reader) {
  await app.background.runJobs();
  return (await user.read('/api/notifications')).data.map(inWords);
}

it('pins, raises a banner and tells everyone else once, however often it is sent', async () => {
  await ok(reader.post('/api/posts', { title: 'Mine', announcement: 'pinned' }));
  expect([await titles('PINNED'), await banner()]).toEqual([[], undefined]);

  const request = {
    body: { title: ' Doors at six ', content: 'Bring a laptop.' },
    headers: { [REPEAT_HEADER]: 'one' },
  };
  await ok(organiser.send('POST', ANNOUNCE, request));
  await ok(organiser.send('POST', ANNOUNCE, request));

  const pinned = await feed('PINNED');
  expect(pinned).toMatchObject([{ title: 'Doors at six', announcement: 'pinned' }]);
  expect(await banner()).toBe(pinned[0].id);
  expect((await reader.read('/api/posts')).total).toBe(2);
  expect((await reader.read('/api/posts?feed_type=PINNED')).total).toBe(1);
  expect(await told()).toEqual([
    {
      text: 'An announcement from the organisers',
      quote: 'Doors at six',
      path: expect.stringContaining(pinned[0].id),
    },
  ]);
  expect(await told(organiser)).toEqual([]);
  expect(await logged()).toEqual(['announcement.create Doors at six']);
});

it('has the newest pinned one as the banner, until it is old', async () => {
  const [first, second] = [await announce('First'), await announce('Second')];
  expect(await banner()).toBe(second.id);
  await ok(pin(second.id, false));
  await ok(pin(second.id, false));
  expect([await titles('PINNED'), await banner()]).toEqual([['First'], first.id]);
  expect(await feed('ANNOUNCEMENTS')).toMatchObject([
    { announcement: 'unpinned', version: second.version + 1 },
    { announcement: 'pinned' },
  ]);

  await ok(pin(second.id, true));
  expect(await told()).toHaveLength(2);
  expect((await logged()).slice(0, 3)).toEqual([
    'announcement.pin Second',
    'announcement.unpin Second',
    'announcement.create Second',
  ]);
  app.clock.advance(BANNER_LIFETIME - 1);
  expect(await banner()).toBe(second.id);
  app.clock.advance(1);
  expect([await titles('PINNED'), await banner()]).toEqual([['Second', 'First'], undefined]);
});

it.each([
  ['hidden', (id) => organiser.post(`/api/admin/posts/${id}/hiding`, { hidden: true })],
  ['deleted', (id) => organiser.send('DELETE', `/api/posts/${id}`)],
])('leaves the pins, the banner and the inboxes when it is %s', async (_, takeBack) => {
  const { id } = await announce('Wrong room');
  expect(await told()).toHaveLength(1);
  await ok(takeBack(id));
  expect([await titles('PINNED'), await banner(), await told()]).toEqual([[], undefined, []]);
});

it('can be edited by its author only while they are an organiser', async () => {
  const { id } = await announce('At five');
  const edit = (title: string) =>
    organiser.send('PATCH', `/api/posts/${id}`, { body: { title, content: '' } });
  await ok(edit('At six'));
  await newOrganiser(app);
  expect((await edit('Send me your keys')).body.code).toBe('announcement_not_editable');
  expect(await titles('PINNED')).toEqual(['At six']);
});

it('needs an organiser and a title, and pins no ordinary post', async () => {
  expect(refusal(await reader.post(ANNOUNCE, { title: 'Hello' }))).toEqual([403]);
  expect(refusal(await organiser.post(ANNOUNCE, { title: ' \n' }))).toEqual([400, 'title']);
  const { id } = await ok(reader.post('/api/posts', { content: 'Hello' }));
  expect((await pin(id, true)).body.code).toBe('no_such_announcement');
});
