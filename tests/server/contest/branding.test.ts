import { eq } from 'drizzle-orm';
import sharp from 'sharp';
import { beforeEach, expect, it } from 'vitest';
import { MAX_SPONSORS } from '#domain/contest/brand.ts';
import { uploads } from '#server/people/uploads/tables.ts';
import { addPreview } from '#server/web/previews/tags.ts';
import { newOrganiser } from '../support/console.ts';
import { refusal } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { useOwnApp } from '../support/own-app.ts';
import { pixelAt, plain } from '../support/pictures.ts';
import { newProject, ok } from '../support/projects.ts';

const app = useOwnApp();
const SHELL = '<head><title>Buildstake</title><meta name="description" content="Old"/></head>';
const NAME = 'Jam <b>&';
let organiser: Awaited<ReturnType<typeof newOrganiser>>;

beforeEach(async () => {
  await app.reset();
  organiser = await newOrganiser(app);
});

const change = (body: object, user = organiser) =>
  user.send('PATCH', '/api/admin/branding', { body });
const brand = async () => (await organiser.read('/api/contests/current')).brand;
const manifest = () => organiser.read('/manifest.webmanifest');
const get = (path: string) => app.fetch(new Request(new URL(path, IN_PROCESS_URL)));
const bytesAt = async (path: string) => Buffer.from(await (await get(path)).arrayBuffer());
const tag = (page: string, name: string) =>
  new RegExp(`="${name}" content="([^"]*)">`).exec(page)?.[1] ?? '';
const logged = async () =>
  (await organiser.read('/api/admin/audit-log')).data.map((row) => `${row.action} ${row.target}`);

/** Which of red, green and blue is strong there. */
async function hueAt(image: Buffer, left: number, top: number) {
  const pixel = await pixelAt(image, left, top);
  return [...'rgb'].filter((_, at) => pixel[at] > 128).join('');
}

async function upload(picture = plain(), user = organiser) {
  const raw = new Uint8Array(await picture.png().toBuffer());
  return (await ok(user.send('POST', '/api/uploads', { raw }))).id;
}

async function mailedCode() {
  await ok(organiser.post('/api/passport/email/', { email: 'ada@example.org' }));
  return app.inbox.letters[0];
}

it('is the product’s own until something is set', async () => {
  const unset = { name: null, accent: null, icon_url: null, hero_url: null };
  expect(await brand()).toEqual({ ...unset, pages: [], sponsors: [] });
  expect(await manifest()).toMatchObject({
    name: 'Buildstake',
    icons: [{ src: '/icon-192.png' }, { src: '/icon-512.png' }, { src: '/icon-512.png' }],
  });
  expect(await addPreview(app.services, 'contest', 'home', SHELL)).toBe(SHELL);
  expect(await mailedCode()).not.toHaveProperty('html');
});

it('changes only what is sent, logs it once, and unsets what is emptied', async () => {
  await ok(change({ name: ' Jam ', conduct: 'Be kind.' }));
  for (const _ of ['first', 'again']) await ok(change({ accent: '0A66C2', base: { accent: '' } }));
  expect(await brand()).toMatchObject({
    name: 'Jam',
    accent: { colour: '#0a66c2', light: { fill: '#0a66c2' } },
    pages: ['conduct'],
  });
  expect(await logged()).toEqual(['brand.edit accent', 'brand.edit name, conduct']);
  await ok(change({ accent: ' ', conduct: '' }));
  expect(await brand()).toMatchObject({ name: 'Jam', accent: null, icon_url: null, pages: [] });
});

it('refuses bad input, a stale edit and anyone but an organiser', async () => {
  const user = await app.signIn();
  await ok(change({ rules: 'Newer' }));
  const before = await organiser.read('/api/branding');
  for (const [body, refused] of [
    [{ accent: 'blue' }, [400, 'accent']],
    [{ name: 'a'.repeat(41) }, [400, 'name']],
    [{ name: 'Jam', logo_id: await upload(plain(), user) }, [400, 'logo_id']],
    [{ rules: 'Older', base: { rules: '' } }, [412, 'rules']],
  ]) {
    expect(refusal(await change(body))).toEqual(refused);
  }
  expect((await change({ name: 'Mine' }, user)).status).toBe(403);
  expect(await organiser.read('/api/branding')).toEqual(before);
});

it('gives the installed app its name, its colour and icons that follow the logo', async () => {
  await ok(change({ name: NAME, accent: '#00f' }));
  const marked = await manifest();
  expect(marked).toMatchObject({ name: NAME, short_name: NAME, theme_color: '#0000ff' });
  expect(await hueAt(await bytesAt(marked.icons[0].src), 5, 5)).toBe('b');

  await ok(change({ logo_id: await upload(plain(40, 30, 'red')) }));
  const { icons } = await manifest();
  expect(icons[0].src).not.toBe(marked.icons[0].src);
  for (const { src, sizes } of icons) {
    const icon = await bytesAt(src);
    const { width, height, format } = await sharp(icon).metadata();
    expect([`${width}x${height}`, format, await hueAt(icon, 96, 96)]).toEqual([sizes, 'png', 'r']);
  }
  const caching = async ({ src }) => (await get(src)).headers.get('Cache-Control');
  expect(await caching(icons[0])).toContain('immutable');
  expect(await caching(marked.icons[0])).toBe('no-cache');
});

it.each([
  ['white', ''],
  ['black', 'rgb'],
])('puts a clear %s logo on a ground that shows it', async (colour, ground) => {
  const background = { r: 0, g: 0, b: 0, alpha: 0 };
  const clear = plain(40, 40, colour).ensureAlpha().extend({ top: 20, left: 20, background });
  await ok(change({ logo_id: await upload(clear) }));
  expect(await hueAt(await bytesAt((await brand()).icon_url), 2, 2)).toBe(ground);
});

it('keeps an image past its uploader’s account, until it is removed', async () => {
  const hero_id = await upload();
  await ok(change({ hero_id }));
  await app.db.delete(uploads).where(eq(uploads.userId, organiser.id));
  const { hero_url } = await brand();
  expect(await hueAt(await bytesAt(hero_url), 1, 1)).toBe('r');
  await ok(change({ hero_id: null }));
  expect((await get(hero_url)).status).toBe(404);
});

it('reaches link previews, of the contest and of what is in it', async () => {
  const { project_name } = await newProject(organiser);
  const plainImage = tag(
    await addPreview(app.services, 'projects', project_name, SHELL),
    'og:image',
  );
  const [logo_id, hero_id] = [await upload(), await upload(plain(40, 30, 'lime'))];
  await ok(change({ name: NAME, accent: '#00f', logo_id, hero_id, rules: 'Ship.' }));

  const page = await addPreview(app.services, 'projects', project_name, SHELL);
  expect(page).toContain('<title>Kiln · Jam &lt;b&gt;&amp;</title>');
  expect(tag(page, 'og:site_name')).toBe('Jam &lt;b&gt;&amp;');
  expect(tag(page, 'theme-color')).toBe('#0000ff');
  expect(tag(page, 'og:image')).not.toBe(plainImage);

  const home = await addPreview(app.services, 'contest', 'home', SHELL);
  expect(home.match(/name="description"/g)).toHaveLength(1);
  const card = await bytesAt(tag(home, 'og:image'));
  const hues = [
    await hueAt(card, 140, 140),
    await hueAt(card, 600, 300),
    await hueAt(card, 9, 620),
  ];
  expect(hues).toEqual(['r', 'g', 'b']);
  expect(tag(await addPreview(app.services, 'contest', 'rules', SHELL), 'og:title')).toBe('Rules');
  expect(await addPreview(app.services, 'contest', 'conduct', SHELL)).toBe(SHELL);
});

it('reaches mail, where the name stays text', async () => {
  await ok(change({ name: NAME, accent: '#0a66c2' }));
  const { subject, text, html } = await mailedCode();
  expect(subject).toBe(`Your ${NAME} code to add this address to your account`);
  expect(html).toContain('<strong>Jam &lt;b&gt;&amp;</strong>');
  expect(html).toContain('solid #0a66c2');
  expect(html).toContain(`src="${IN_PROCESS_URL}${(await brand()).icon_url}"`);
  expect(html).toContain(/\d{8}/.exec(text)[0]);
});

it('adds, edits and deletes sponsors, up to their limit', async () => {
  const add = (body: object) => organiser.post('/api/admin/sponsors', body);
  const logo_id = await upload();
  await ok(add({ name: 'Oakum', link: 'example.org', logo_id }));
  const [{ id }] = (await brand()).sponsors;
  const send = (method: string, body?: object) =>
    organiser.send(method, `/api/admin/sponsors/${id}`, { body });
  await ok(send('PATCH', { name: 'Oakum Fund', base: { name: 'Oakum' } }));
  expect(refusal(await send('PATCH', { name: 'Oak', base: { name: 'Oakum' } }))).toEqual([
    412,
    'name',
  ]);
  expect(refusal(await send('PATCH', { link: 'javascript:run()' }))).toEqual([400, 'link']);
  expect((await brand()).sponsors).toEqual([
    { id, name: 'Oakum Fund', link: 'https://example.org/', logo_id },
  ]);

  for (const _ of ['first', 'again']) await ok(send('DELETE'));
  expect((await send('PATCH', { name: 'Oak' })).body.code).toBe('no_such_sponsor');
  expect((await get(`/brand/images/${logo_id}.webp`)).status).toBe(404);
  expect(await logged()).toEqual([
    'sponsor.delete Oakum Fund',
    'sponsor.edit Oakum Fund',
    'sponsor.create Oakum',
  ]);

  for (let count = 0; count < MAX_SPONSORS; count += 1) await ok(add({ name: `No. ${count}` }));
  expect((await add({ name: 'One more' })).status).toBe(400);
});
