import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, it } from 'vitest';
import { post as postSchema } from '#domain/api/posts.ts';
import { MAX_POST_LENGTH, MAX_TITLE_LENGTH } from '#domain/feed/post.ts';
import { addProject } from '#server/building/projects/add-project.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { achievements } from '#server/people/profiles/tables.ts';
import { type Member, refusal, useFeed } from '../support/feed.ts';

const feed = useFeed();
const { visitor } = feed;
const total = async () => (await visitor.read('/api/posts')).total;
let ann: Member;
let bob: Member;
beforeAll(async () => {
  [ann, bob] = [await feed.join(), await feed.join()];
  const project = { ownerId: bob.id, title: 'Kiln', createdAt: 0 };
  await addProject(feed.app.db, project);
});

describe('a new post', () => {
  it('comes back whole, at the server’s time', async () => {
    const badge = (level: number) => ({
      userId: ann.id,
      level,
      iconTag: `icon ${level}`,
      displayName: 'B',
    });
    await feed.app.db.insert(achievements).values([1, 4, 2, 3].map(badge));
    const [topic] = (await visitor.read('/api/topics')).data;
    const post = await ann.publish({
      title: ' Café\r\nopens ',
      content: 'See https://example.org/menu.\r\nBye ',
      topic: topic.name,
      project_name: 'KILN',
      type: 'GITHUB',
    });
    expect(postSchema.parse(post)).toEqual(post);
    expect(post).toMatchObject({
      slug: `cafe-opens-${post.id}`,
      type: 'ORG',
      title: 'Café opens',
      content: 'See https://example.org/menu.\nBye',
      embeds: [{ url: 'https://example.org/menu' }],
      topic,
      related_entity: { project_name: 'kiln', project_title: 'Kiln' },
      user: { id: ann.id, achievements: [{ level: 4 }, { level: 3 }, { level: 2 }] },
      created_at: new Date(feed.clock.now()).toISOString(),
    });
    expect(await visitor.read(`/api/posts/${post.id}`)).toEqual(post);
  });

  it.each([
    '<script>alert(1)</script> &amp; javascript:alert(1)',
    "'); drop table posts; -- $1 \\ %",
    '👩🏽‍💻'.repeat(MAX_POST_LENGTH),
  ])('keeps its text as it was typed (%#)', async (content) => {
    expect(await ann.publish({ content })).toMatchObject({ content, embeds: [] });
  });

  it.each([
    [{}, 'content'],
    [{ title: ' ', content: '\n\t' }, 'content'],
    [{ title: 'x'.repeat(MAX_TITLE_LENGTH + 1) }, 'title'],
    [{ content: 'x'.repeat(MAX_POST_LENGTH + 1) }, 'content'],
    [{ content: 'a\0b' }, 'content'],
    [{ content: 7 }, 'content'],
    [{ title: 'Hi', id: 'seven' }, 'id'],
    [{ title: 'Hi', topic: 'Gossip' }, 'topic'],
    [{ title: 'Hi', project_name: 'nothing' }, 'project_name'],
    [{ title: 'Hi', images: [randomUUID()] }, 'images'],
    [{ title: 'Hi', images: ['https://example.org/a.png'] }, 'images'],
    [{ title: 'Hi', images: Array.from({ length: 5 }, () => randomUUID()) }, 'images'],
  ])('is refused by the field at fault, and leaves nothing (%#)', async (draft, field) => {
    const id = randomUUID();
    expect(refusal(await ann.post('/api/posts', { id, ...draft }))).toEqual([400, field]);
    expect((await visitor.send('GET', `/api/posts/${id}`)).status).toBe(404);
  });
});

describe('a post with the client’s id', () => {
  it('is stored once, however many copies race, in whatever case', async () => {
    const [id, before] = [randomUUID(), await total()];
    const copies = await Promise.all(
      [id, id.toUpperCase(), id, id.toUpperCase(), id].map((sent, copy) =>
        ann.publish({ id: sent, content: `Copy ${copy}` }),
      ),
    );
    const stored = await ann.read(`/api/posts/${id.toUpperCase()}`);
    expect(copies).toEqual(Array(5).fill({ ...stored, id }));
    expect(await total()).toBe(before + 1);
  });

  it('cannot be taken or deleted by someone else', async () => {
    const post = await ann.publish();
    expect(refusal(await bob.post('/api/posts', { id: post.id, title: 'Mine' }))).toEqual([
      403,
      'id',
    ]);
    expect(refusal(await bob.send('DELETE', `/api/posts/${post.id}`))).toEqual([403, 'id']);
    expect(await ann.read(`/api/posts/${post.id}`)).toEqual(post);
  });

  it('is not stored under the wrong login', async () => {
    const [headers, body] = [
      { 'Intent-User': ann.id.toUpperCase() },
      { id: randomUUID(), title: 'Hi' },
    ];
    expect((await bob.send('POST', '/api/posts', { headers, body })).status).toBe(409);
    expect((await ann.send('POST', '/api/posts', { headers, body })).body.user.id).toBe(ann.id);
  });
});

describe('deleting a post', () => {
  it('erases its text and its comments’, and answers 410 from then on', async () => {
    const before = await total();
    const { id } = await ann.publish({ title: 'Secret', content: 'Secret', project_name: 'kiln' });
    await bob.comment(id);
    const path = `/api/posts/${id}`;
    for (const _ of [1, 2]) expect((await ann.send('DELETE', path)).body).toEqual({ ok: true });

    for (const reply of [
      await visitor.send('GET', path),
      await visitor.send('GET', `${path}/comments`),
      await bob.post(`${path}/like`),
      await bob.send('DELETE', `${path}/like`),
      await bob.post(`${path}/comments`, { content: 'Late' }),
      await ann.post('/api/posts', { id, title: 'Secret' }),
    ]) {
      expect([reply.status, reply.body.detail]).toEqual([410, ['This post has been deleted.']]);
    }
    const { db } = feed.app;
    expect(await db.select().from(posts).where(eq(posts.id, id))).toMatchObject([
      { title: '', content: '', projectId: null },
    ]);
    expect(await db.select().from(comments).where(eq(comments.postId, id))).toMatchObject([
      { content: '' },
    ]);
    expect(await total()).toBe(before);
  });

  it('bars a post that has not arrived yet', async () => {
    const id = randomUUID();
    expect((await ann.send('DELETE', `/api/posts/${id.toUpperCase()}`)).status).toBe(200);
    expect((await ann.post('/api/posts', { id, title: 'Late' })).status).toBe(410);
  });

  it('wins a race with the post itself', async () => {
    const before = await total();
    const races = Array.from({ length: 8 }, async () => {
      const id = randomUUID();
      const [created, deleted] = await Promise.all([
        ann.post('/api/posts', { id, title: 'Hi' }),
        ann.send('DELETE', `/api/posts/${id}`),
      ]);
      expect([200, 410]).toContain(created.status);
      expect(deleted.status).toBe(200);
    });
    await Promise.all(races);
    expect(await total()).toBe(before);
  });
});

it.each([
  ['GET', ''],
  ['GET', '/comments'],
  ['POST', '/comments'],
  ['POST', '/like'],
  ['DELETE', '/like'],
])('answers 404 to %s {id}%s of an unknown post', async (method, rest) => {
  const body = method === 'POST' ? { content: 'Hi' } : undefined;
  const reply = await ann.send(method, `/api/posts/${randomUUID()}${rest}`, { body });
  expect(refusal(reply)).toEqual([404, 'id']);
});
