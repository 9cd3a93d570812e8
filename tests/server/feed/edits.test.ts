import { eq } from 'drizzle-orm';
import { beforeEach, expect, it } from 'vitest';
import { MINUTE } from '#domain/time.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { type Member, refusal, useFeed } from '../support/feed.ts';

const feed = useFeed();
const { visitor, clock } = feed;
let ann: Member;
let bob: Member;
let paths: { post: string; comment: string };
let postId: string;
beforeEach(async () => {
  [ann, bob] = [await feed.join(), await feed.join()];
  postId = (await ann.publish()).id;
  const post = `/api/posts/${postId}`;
  paths = { post, comment: `${post}/comments/${(await ann.comment(postId)).id}` };
  clock.advance(MINUTE);
});

const edit = (by: Member, path: string, content: string, headers = {}) =>
  by.send('PATCH', path, { body: { title: '', content }, headers });
const shown = {
  post: () => visitor.read(paths.post),
  comment: async () => (await visitor.read(`${paths.post}/comments`)).data[0],
};
const KINDS = ['post', 'comment'] as const;

it.each(KINDS)('marks an edited %s, and lets no earlier edit undo it', async (kind) => {
  const before = await shown[kind]();
  expect(before.edited_at).toBeNull();
  await edit(ann, paths[kind], 'Later');
  const late = await edit(ann, paths[kind], 'Earlier', { 'Intent-At': String(clock.now() - 1) });
  const edited_at = new Date(clock.now()).toISOString();
  expect(late.body.content).toBe('Later');
  expect(await shown[kind]()).toEqual({
    ...before,
    content: 'Later',
    edited_at,
    version: before.version + 1,
  });
});

it.each(KINDS)('refuses to edit a %s for another, to nothing, or once deleted', async (kind) => {
  expect((await edit(bob, paths[kind], 'Mine now')).status).toBe(403);
  expect(refusal(await edit(ann, paths[kind], ' '))).toEqual([400, 'content']);
  expect((await shown[kind]()).edited_at).toBeNull();
  await ann.send('DELETE', paths[kind]);
  expect((await edit(ann, paths[kind], 'Back')).status).toBe(410);
});

it('lets nobody rewrite what the server said of their work, or a hidden post', async () => {
  const change = (to: object) => feed.app.db.update(posts).set(to).where(eq(posts.id, postId));
  await change({ type: 'GITHUB' });
  expect((await edit(ann, paths.post, 'Shipped it all')).body.code).toBe('activity_not_editable');
  await change({ type: 'ORG', isHidden: true });
  expect((await edit(ann, paths.post, 'Harmless')).status).toBe(410);
});
