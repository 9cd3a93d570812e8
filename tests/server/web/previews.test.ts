import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { projects } from '#server/building/projects/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { SubjectKind } from '#server/web/previews/subjects.ts';
import { addPreview } from '#server/web/previews/tags.ts';
import { useFeed } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { pixelAt, plain } from '../support/pictures.ts';
import { newProject, ok } from '../support/projects.ts';

const feed = useFeed();
const SHELL = '<head><title>Buildstake</title></head>';

const pageOf = (kind: SubjectKind, key: string) => addPreview(feed.app.services, kind, key, SHELL);
const tag = (page: string, name: string) =>
  new RegExp(`="${name}" content="([^"]*)">`).exec(page)?.[1] ?? '';
const fetchImage = (page: string) => feed.app.fetch(new Request(tag(page, 'og:image')));
const imageOf = async (page: string) => Buffer.from(await (await fetchImage(page)).arrayBuffer());

it('describes a person in escaped tags, with an absolute JPEG that follows their avatar', async () => {
  const user = await feed.join();
  const edit = (body: object) => ok(user.send('PATCH', '/api/profile/home/auth/user/', { body }));
  await edit({ username: 'ada', nickname: '"><script>$&', short_intro: 'Looms & <engines>' });
  const page = await pageOf('users', 'ADA');
  expect(page).not.toContain('<script>');
  expect(page).toContain('<title>&quot;&gt;&lt;script&gt;$&amp; (@ada) · Buildstake</title>');
  expect(tag(page, 'twitter:description')).toBe('Looms &amp; &lt;engines&gt;');
  expect(tag(page, 'og:url')).toBe(`${IN_PROCESS_URL}/u/ada`);
  const size = { format: 'jpeg', width: 1200, height: 630 };
  expect(await sharp(await imageOf(page)).metadata()).toMatchObject(size);

  await edit({ avatar: (await ok(user.upload(await plain(64, 64, 'blue').png().toBuffer()))).id });
  const next = await pageOf('users', 'ada');
  expect(tag(next, 'og:image')).not.toBe(tag(page, 'og:image'));
  const [red, , blue] = await pixelAt(await imageOf(next), 600, 315);
  expect(Number(blue) - Number(red)).toBeGreaterThan(200);
});

it('shows a post by its first image and whole characters, until it is deleted', async () => {
  const user = await feed.join();
  const image = await ok(user.upload(await plain().png().toBuffer()));
  const post = await user.publish({ content: '👩‍🔬'.repeat(300), images: [image.id] });
  const page = await pageOf('posts', post.slug);
  expect(tag(page, 'og:title')).toBe(`A post by ${post.user.nickname}`);
  expect(tag(page, 'og:description')).toMatch(/^(?:👩‍🔬){100,200}…$/u);
  const [red, green] = await pixelAt(await imageOf(page), 600, 315);
  expect(Number(red) - Number(green)).toBeGreaterThan(200);
  await ok(user.send('DELETE', `/api/posts/${post.id}`));
  expect([await pageOf('posts', post.slug), (await fetchImage(page)).status]).toEqual([SHELL, 404]);
});

it('shows nothing of a banned project, or of anything by a banned person', async () => {
  const { db } = feed.app;
  const user = await feed.join();
  const [banned, other] = [await newProject(user, { title: '灯籠' }), await newProject(user)];
  const post = await user.publish();
  const keys = [
    ['projects', banned.project_name],
    ['projects', other.project_name],
    ['posts', post.slug],
    ['users', user.id],
  ] as const;
  const read = () => Promise.all(keys.map(([kind, key]) => pageOf(kind, key)));
  const pages = await read();
  const shown = async () => {
    const images = await Promise.all(pages.map(fetchImage));
    expect((await read()).map((page) => page !== SHELL)).toEqual(images.map(({ ok }) => ok));
    return images.map(({ ok }) => ok);
  };
  expect(await shown()).toEqual([true, true, true, true]);
  await db.update(projects).set({ banned: true }).where(eq(projects.id, banned.id));
  expect(await shown()).toEqual([false, true, true, true]);
  await db.update(users).set({ isBanned: true }).where(eq(users.id, user.id));
  expect(await shown()).toEqual([false, false, false, false]);
});

it('shows nothing of a hidden post', async () => {
  const post = await (await feed.join()).publish({ title: 'Spam' });
  expect(tag(await pageOf('posts', post.slug), 'og:title')).toBe('Spam');
  await feed.app.db.update(posts).set({ isHidden: true }).where(eq(posts.id, post.id));
  expect(await pageOf('posts', post.slug)).toBe(SHELL);
});

it.each(['users', 'projects', 'posts'] as const)('has no preview of unknown %s', async (kind) => {
  expect(await pageOf(kind, 'nothing')).toBe(SHELL);
  expect((await feed.visitor.send('GET', `/previews/${kind}/a%00b.jpg`)).status).toBe(404);
});
