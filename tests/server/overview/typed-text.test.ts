import { expect, it } from 'vitest';
import cases from '#tests/cases/typed-text.json';
import { refusal, useFeed } from '../support/feed.ts';

const feed = useFeed();
const PROFILE = '/api/profile/home/auth/user/';

it.each(cases.blank)('refuses a blank wherever text is needed: $why', async ({ input }) => {
  const ann = await feed.join();
  const post = await ann.publish({ title: input, content: 'Hello' });
  expect(post.title).toBe('');
  const replies = [
    await ann.post('/api/posts', { title: input, content: input }),
    await ann.post(`/api/posts/${post.id}/comments`, { content: input }),
    await ann.post('/api/my-projects', { title: input }),
    await ann.post('/api/profile/users/labels/', { name: input }),
    await ann.send('PATCH', PROFILE, { body: { nickname: input } }),
  ];
  expect(replies.map(refusal)).toEqual(
    ['content', 'content', 'title', 'name', 'nickname'].map((field) => [400, field]),
  );
});

it('reads a link alike in a project and in a profile', async () => {
  for (const { input, accept } of cases.link_fields) {
    const ann = await feed.join();
    const video = await ann.post('/api/my-projects', { title: 'Kiln', video_url: input });
    const link = await ann.post('/api/profile/users/custom_links/', { url: input });
    expect(accept, input).toContain(link.body.url ?? null);
    expect(video.body.files?.[0].url, input).toBe(link.body.url);
    if (link.body.url) continue;
    expect([refusal(video), refusal(link)]).toEqual([
      [400, 'video_url'],
      [400, 'url'],
    ]);
  }
});

it('says that an address is mistyped', async () => {
  const ann = await feed.join();
  const address = '0xAB12cD34EFab12CD34EFab12CD34EFaB12Cd34E1';
  const { id } = (await ann.post('/api/my-projects', { title: 'Kiln' })).body;
  for (const { status, body } of [
    await ann.post('/api/my-projects', { title: 'Kiln', on_chain_links: [{ address }] }),
    await ann.post(`/api/my-projects/${id}/wallet`, { address, nonce: '1', signature: '0x00' }),
  ]) {
    expect([status, ...body.detail]).toEqual([400, expect.stringContaining('checksum')]);
  }
});

it('finds a name as it is typed', async () => {
  for (const { name, finds } of cases.search) {
    const ann = await feed.join();
    const { id } = (await ann.post('/api/my-projects', { title: name })).body;
    const { data } = await ann.read(`/api/projects?search=${encodeURIComponent(finds)}`);
    expect(data, name).toContainEqual(expect.objectContaining({ id }));
  }
});
