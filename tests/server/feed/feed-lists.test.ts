import { eq } from 'drizzle-orm';
import { beforeEach, describe, expect, it } from 'vitest';
import { DAY, HOUR } from '#domain/time.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { positions } from '#server/points/staking/tables.ts';
import { idsOf, type Member, refusal, useFeed } from '../support/feed.ts';

const feed = useFeed();
const { visitor, clock } = feed;
const listed = async (path: string) => idsOf(await visitor.read(path));
let ann: Member;
let bob: Member;
beforeEach(async () => {
  await feed.app.reset();
  [ann, bob] = [await feed.join(), await feed.join()];
});

const project = (title: string) =>
  addProject(feed.app.db, { ownerId: ann.id, title, createdAt: clock.now() });

describe.each(['/api/posts', '/api/posts/trending'])('%s', (path) => {
  /** Newest first. Pairs of them share a millisecond. */
  async function publishSeven() {
    const ids: string[] = [];
    for (let n = 0; n < 7; n++) {
      clock.advance(n % 2);
      ids.unshift((await ann.publish()).id);
    }
    return ids;
  }

  it('pages alike by cursor and by number', async () => {
    const ids = await publishSeven();
    let cursor = '';
    for (const number of [1, 2, 3]) {
      const page = await visitor.read(`${path}?org_id=1&page_size=3&cursor=${cursor}`);
      expect(page).toEqual(await visitor.read(`${path}?page_size=3&current_page=${number}`));
      expect(page).toMatchObject({ total: 7, num_pages: 3, current_page: number });
      expect(idsOf(page)).toEqual(ids.slice(number * 3 - 3, number * 3));
      cursor = page.next_cursor;
    }
    expect(cursor).toBeNull();
    expect(await listed(`${path}?page=9`)).toEqual([]);
  });

  it('keeps its place while posts come and go', async () => {
    const ids = await publishSeven();
    const { next_cursor } = await visitor.read(`${path}?page_size=3`);
    await ann.send('DELETE', `/api/posts/${ids[2]}`);
    await ann.send('DELETE', `/api/posts/${ids[4]}`);
    await bob.publish();
    expect(await listed(`${path}?cursor=${next_cursor}`)).toEqual([ids[3], ids[5], ids[6]]);
  });
});

it('filters by activity, author and project', async () => {
  await project('Kiln');
  const plain = await ann.publish();
  const mention = await bob.publish({ title: 'Try it', project_name: 'kiln' });
  const [pushed, started] = [await ann.publish(), await bob.publish()];
  await feed.app.db.update(posts).set({ type: 'GITHUB' }).where(eq(posts.id, pushed.id));
  await feed.app.db.update(posts).set({ type: 'PROJECT' }).where(eq(posts.id, started.id));
  const byAnn = `username=${plain.user.username.toUpperCase()}`;

  expect(await listed('/api/posts')).toEqual([started.id, pushed.id, mention.id, plain.id]);
  expect(await listed('/api/posts?feed_type=BUILDER_ACTIVITIES')).toEqual([started.id, pushed.id]);
  expect(await listed(`/api/posts?${byAnn}`)).toEqual([pushed.id, plain.id]);
  expect(await listed(`/api/posts?${byAnn}&feed_type=BUILDER_ACTIVITIES`)).toEqual([pushed.id]);
  expect(await visitor.read('/api/posts?project_name=Kiln')).toMatchObject({
    data: [mention],
    total: 1,
  });
});

it('refuses what it does not know, by name', async () => {
  await Promise.all([ann.publish(), ann.publish()]);
  const { next_cursor } = await visitor.read('/api/posts/trending?page_size=1');
  for (const [path, status, field] of [
    ['/api/posts?username=nobody', 404, 'username'],
    ['/api/posts?project_name=nothing', 404, 'project_name'],
    ['/api/posts?org_id=2', 404, 'org_id'],
    ['/api/posts?feed_type=ALL', 400, 'feed_type'],
    [`/api/posts?cursor=${next_cursor}`, 400, 'cursor'],
    ['/api/posts/7', 400, 'id'],
    ['/api/projects/nothing', 404, 'project_name'],
  ] as const) {
    expect(refusal(await visitor.send('GET', path)), path).toEqual([status, field]);
  }
});

it('trends a post as if it were a day newer for each doubling of its reactions', async () => {
  const old = await ann.publish();
  clock.advance(DAY + HOUR);
  const fresh = await ann.publish();
  const leader = async () => (await listed('/api/posts/trending'))[0];

  await bob.post(`/api/posts/${old.id}/like`);
  expect(await leader()).toBe(fresh.id);
  const comment = await bob.comment(old.id);
  expect(await leader()).toBe(old.id);
  clock.advance(20 * DAY);
  expect(await leader()).toBe(old.id);
  await bob.send('DELETE', `/api/posts/${old.id}/comments/${comment.id}`);
  expect(await leader()).toBe(fresh.id);
  expect((await visitor.read('/api/posts/trending?page_size=1')).total_pages).toBe(2);
});

it('lists projects newest first, and finds them by title or name', async () => {
  await project('Kiln');
  await project('Crème 100%');
  const names = async (search: string) =>
    (await visitor.read(`/api/projects?${new URLSearchParams({ search })}`)).data.map(
      ({ project_name }: { project_name: string }) => project_name,
    );
  expect(await names('')).toEqual(['creme-100', 'kiln']);
  for (const search of ['CREME', 'creme-100', '%'])
    expect(await names(search)).toEqual(['creme-100']);
  expect(await visitor.read('/api/projects/KILN')).toMatchObject({
    title: 'Kiln',
    owner: { username: (await ann.profile(ann.id)).username },
  });
});

it('lists under Following those whom one follows or backs, for as long as one does', async () => {
  const { db } = feed.app;
  const [builder, owner, stranger] = [await feed.join(), await feed.join(), await feed.join()];
  const walletOf = async ({ id }: Member) =>
    (await db.select().from(users).where(eq(users.id, id)))[0].address;
  const wallet = await walletOf(stranger);
  await addProject(db, { ownerId: owner.id, title: 'Kiln', createdAt: clock.now(), wallet });
  const stake = { account: await walletOf(ann), amount: 1n };
  await db.insert(positions).values([
    { ...stake, kind: 0, target: await walletOf(builder) },
    { ...stake, kind: 1, target: wallet },
  ]);
  await ann.post(`/api/profile/users/${bob.id}/follow`);
  const ids: string[] = [];
  for (const author of [ann, stranger, bob, builder, owner])
    ids.unshift((await author.publish()).id);

  const path = '/api/posts?feed_type=FOLLOWING';
  const page = await ann.read(path);
  expect([idsOf(page), page.total]).toEqual([ids.slice(0, 3), 3]);
  await ann.send('DELETE', `/api/profile/users/${bob.id}/follow`);
  await db.update(positions).set({ amount: 0n }).where(eq(positions.kind, 1));
  expect(idsOf(await ann.read(path))).toEqual([ids[1]]);
  expect((await visitor.send('GET', path)).status).toBe(401);
});
