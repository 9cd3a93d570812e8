import { expect, it } from 'vitest';
import { getPosts } from '#domain/api/posts.ts';
import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';
import { client } from '../support/client.ts';
import { noisy } from '../support/pictures.ts';
import { serverUrl } from '../support/server.ts';
import { signIn, signInAsSample } from '../support/users.ts';

const url = serverUrl();
const visitor = client(url);
const allPosts = async (as = visitor) =>
  getPosts.reply.parse(await as.read('/api/posts?page_size=100')).data;

it('has a feed of posts and activities, dated within the contest', async () => {
  const contest = await visitor.read('/api/contests/current');
  expect([contest.is_feed_enabled, contest.statistics.total_projects]).toEqual([true, 24]);
  expect((await visitor.read('/api/projects')).total).toBe(24);
  const posts = await allPosts();
  expect(posts.filter(({ type }) => type === 'ORG')).toHaveLength(32);
  const activities = await visitor.read('/api/posts?feed_type=BUILDER_ACTIVITIES&username=miraok');
  expect(JSON.stringify(activities.data)).toContain('Round in the worker’s favour');
  for (const { created_at, embeds } of posts) {
    expect(Date.parse(created_at)).toBeGreaterThan(Date.parse(contest.started_at));
    expect(Date.parse(created_at)).toBeLessThan(Date.now());
    for (const embed of embeds) expect(embed.url).toMatch(/^https:\/\/example\.(org|com)\//);
  }
});

it('has comments, likes and pictures that are really there', async () => {
  const posts = await allPosts(await signInAsSample(url, 'scout'));
  expect(posts.some(({ is_liked }) => is_liked)).toBe(true);
  for (const { id, comment_cnt } of posts) {
    expect((await visitor.read(`/api/posts/${id}/comments`)).total).toBe(comment_cnt);
  }
  const images = posts.flatMap((post) => post.images);
  expect(images.length).toBeGreaterThan(8);
  for (const image of images) {
    expect((await visitor.send('GET', image.url)).headers.get('Content-Type')).toBe('image/webp');
  }
});

it('answers large uploads over a real connection, also those that it refuses unread', async () => {
  const user = await signIn(url);
  const png = await noisy(400, 400).png().toBuffer();
  const raw = new Uint8Array(Buffer.concat([png], MAX_UPLOAD_BYTES));
  const headers = { 'Intent-User': 'someone-else' };
  expect((await visitor.send('POST', '/api/uploads', { raw })).status).toBe(401);
  expect((await user.send('POST', '/api/uploads', { raw, headers })).status).toBe(409);
  expect((await user.send('POST', '/api/uploads', { raw })).body).toMatchObject({ width: 400 });
});

it.each([
  ['builder', ['backed', 'followed', 'liked', 'commented']],
  ['scout', ['shipped', 'liked', 'announced']],
] as const)('has a full inbox for the sample %s', async (role, kinds) => {
  const { data } = await (await signInAsSample(url, role)).read('/api/notifications?page_size=100');
  expect(data.map(({ kind }) => kind)).toEqual(expect.arrayContaining([...kinds]));
});
