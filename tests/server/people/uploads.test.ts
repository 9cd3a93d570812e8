import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';
import { DAY } from '#domain/time.ts';
import { type Member, refusal, useFeed } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { claimingSize, noisy, pixelAt, plain } from '../support/pictures.ts';

const FORMATS = ['jpeg', 'png', 'webp', 'gif', 'avif'] as const;
const png = await plain().png().toBuffer();
const feed = useFeed();
let ann: Member;
let bob: Member;
beforeAll(async () => {
  [ann, bob] = [await feed.join(), await feed.join()];
});

const download = (url: string) => feed.app.fetch(new Request(IN_PROCESS_URL + url));

async function stored(file: Buffer) {
  const { status, body } = await ann.upload(file);
  expect(status, JSON.stringify(body)).toBe(200);
  const webp = Buffer.from(await (await download(body.url)).arrayBuffer());
  const facts = await sharp(webp).metadata();
  expect(facts).toMatchObject({ format: 'webp', width: body.width, height: body.height });
  return { webp, facts };
}

const near = (...channels: number[]) => channels.map((value) => expect.closeTo(value, -1.1));

describe('an image', () => {
  it.each(FORMATS)('is accepted as %s, and never enlarged', async (format) => {
    const { webp, facts } = await stored(await plain().toFormat(format).toBuffer());
    expect([facts.width, facts.height]).toEqual([40, 30]);
    expect((await pixelAt(webp, 5, 5)).slice(0, 3)).toEqual(near(255, 0, 0));
  });

  it('is judged by content, not by Content-Type, and served to be kept', async () => {
    const headers = { 'Content-Type': 'application/json' };
    const { body } = await ann.send('POST', '/api/uploads/', { raw: new Uint8Array(png), headers });
    expect(body.url).toBe(`/uploads/${body.id}.webp`);
    expect(Object.fromEntries((await download(body.url)).headers)).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
    });
  });

  it.each([
    [4000, 3000, 2000, 1500],
    [1170, 8000, 662, 4529],
    [20_000, 1, 16_383, 1],
  ])('of %i × %i shrinks to %i × %i', async (width, height, ...expected) => {
    const { facts } = await stored(await plain(width, height).png().toBuffer());
    expect([facts.width, facts.height]).toEqual(expected);
  });

  it('from a camera is turned upright and loses its metadata', async () => {
    const sideways = await plain(40, 30)
      .extend({ right: 40, background: 'blue' })
      .withExif({ IFD0: { Artist: 'Ann' }, IFD3: { GPSLatitude: '51/1 30/1 0/1' } })
      .withXmp('<x:xmpmeta xmlns:x="adobe:ns:meta/">Ann</x:xmpmeta>')
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(sideways.includes('Ann')).toBe(true);
    const { webp, facts } = await stored(sideways);
    expect([facts.width, facts.height]).toEqual([30, 80]);
    expect([await pixelAt(webp, 15, 5), await pixelAt(webp, 15, 75)]).toEqual([
      near(255, 0, 0),
      near(0, 0, 255),
    ]);
    expect([facts.exif, facts.xmp, facts.icc, facts.orientation]).toEqual(Array(4).fill(undefined));
  });

  it('in Display P3 keeps its colour in sRGB', async () => {
    const file = await plain(40, 30, '#c8643c').withIccProfile('p3').jpeg().toBuffer();
    const { webp, facts } = await stored(file);
    expect(facts.icc).toBeUndefined();
    expect(await pixelAt(webp, 5, 5)).toEqual(near(200, 100, 60));
  });

  it('in CMYK gets the colour that its profile gives its inks', async () => {
    // Separating a colour into inks already shifts it, so the file is the reference.
    const file = await plain(40, 30, '#c8643c').withIccProfile('cmyk').jpeg().toBuffer();
    const { webp, facts } = await stored(file);
    expect([facts.space, facts.icc]).toEqual(['srgb', undefined]);
    expect(await pixelAt(webp, 5, 5)).toEqual(near(...(await pixelAt(file, 5, 5))));
  });

  it('keeps its transparency', async () => {
    const { webp } = await stored(await plain().ensureAlpha(0).png().toBuffer());
    expect((await pixelAt(webp, 5, 5))[3]).toBe(0);
  });

  it('keeps the first frame of an animation', async () => {
    const frames = [png, await plain(40, 30, 'blue').png().toBuffer()];
    const { webp, facts } = await stored(
      await sharp(frames, { join: { animated: true } })
        .gif()
        .toBuffer(),
    );
    expect([facts.height, facts.pages ?? 1]).toEqual([30, 1]);
    expect((await pixelAt(webp, 5, 5)).slice(0, 3)).toEqual(near(255, 0, 0));
  });
});

describe('a refusal names its cause', () => {
  async function expectRefusal(file: Buffer, status: number, cause: string) {
    const id = randomUUID();
    const reply = await ann.upload(file, id);
    expect(refusal(reply)).toEqual([status, 'file']);
    expect(reply.body.detail[0]).toContain(cause);
    expect((await download(`/uploads/${id}.webp`)).status).toBe(404);
  }

  it.each([
    ['', 400, 'is empty'],
    ['just words', 415, 'must be a JPEG, PNG, WebP, GIF or AVIF image.'],
    ['<svg xmlns="http://www.w3.org/2000/svg"/>', 415, 'not SVG'],
    ['\ufeff<?xml version="1.0"?>\n<!-- Drawn -->\n<svg width="9" height="9"/>', 415, 'not SVG'],
    ['\0\0\0\x18ftypheic\0\0\0\0mif1heic', 415, 'not HEIC'],
    ['GIF89a<script>', 400, 'damaged or incomplete GIF'],
  ])('for %j', (text, status, cause) => expectRefusal(Buffer.from(text), status, cause));

  it('for a TIFF, which the decoder could read', async () => {
    await expectRefusal(await plain().tiff().toBuffer(), 415, 'not TIFF');
  });

  it.each(FORMATS)('for half of a %s', async (format) => {
    const file = await noisy(96, 96).toFormat(format).toBuffer();
    await expectRefusal(file.subarray(0, file.length / 2), 400, 'damaged or incomplete');
  });

  it('for too many pixels', async () => {
    await expectRefusal(await claimingSize(30_000, 30_000), 413, 'at most 65 megapixels');
  });

  it('for what would take too much memory to decode, however small the file', async () => {
    const progressive = await plain().jpeg({ progressive: true }).toBuffer();
    const frame = progressive.indexOf(Buffer.from([0xff, 0xc2]));
    for (const side of [5, 7]) progressive.writeUInt16BE(8000, frame + side);
    await expectRefusal(progressive, 413, 'this kind of JPEG. Shrink it to 1732 × 1732.');
    await expectRefusal(await claimingSize(400_000, 40), 413, 'this kind of PNG');
  });

  it('for one byte too many', async () => {
    expect((await ann.upload(Buffer.concat([png], MAX_UPLOAD_BYTES))).status).toBe(200);
    await expectRefusal(Buffer.concat([png], MAX_UPLOAD_BYTES + 1), 413, 'at most 10 MB');
  });
});

describe('an upload', () => {
  const newImage = async () => (await ann.upload(png)).body;

  it('is stored once under the client’s id, for its sender alone', async () => {
    const id = randomUUID();
    const other = await plain(9, 9).png().toBuffer();
    const copies = await Promise.all([
      ann.upload(png, id),
      ann.upload(other, id.toUpperCase()),
      ann.upload(png, id),
    ]);
    expect(copies.map(({ body }) => body)).toEqual(Array(3).fill({ ...copies[0].body, id }));
    expect(refusal(await bob.upload(png, id))).toEqual([403, 'id']);
    expect(refusal(await bob.post('/api/posts', { images: [id] }))).toEqual([400, 'images']);
  });

  it('joins one post, in the order given', async () => {
    const images = [await newImage(), await newImage(), await newImage()].reverse();
    const ids = images.map(({ id }) => id);
    expect(refusal(await ann.post('/api/posts', { images: [ids[0], ids[0]] }))).toEqual([
      400,
      'images',
    ]);
    const draft = { id: randomUUID(), images: ids.map((id) => id.toUpperCase()) };
    for (const _ of [1, 2]) expect((await ann.publish(draft)).images).toEqual(images);
    expect(refusal(await ann.post('/api/posts', { images: [ids[1]] }))).toEqual([400, 'images']);
  });

  it('is erased with its post, for good', async () => {
    const image = await newImage();
    await ann.send('DELETE', `/api/posts/${(await ann.publish({ images: [image.id] })).id}`);
    expect((await ann.upload(png, image.id)).status).toBe(410);
    const { status, headers } = await download(image.url);
    expect([status, headers.get('Cache-Control')]).toEqual([404, 'no-store']);
  });

  it('is removed a week after it was last sent unless it is in a post, and can be sent again', async () => {
    const [forgotten, renewed, posted] = [await newImage(), await newImage(), await newImage()];
    await ann.publish({ images: [posted.id] });
    feed.clock.advance(6 * DAY);
    await ann.upload(png, renewed.id);
    feed.clock.advance(DAY);
    await feed.app.sweep();
    const replies = await Promise.all([forgotten, renewed, posted].map(({ url }) => download(url)));
    expect(replies.map(({ status }) => status)).toEqual([404, 200, 200]);
    expect((await ann.upload(png, forgotten.id)).body).toEqual(forgotten);
  });

  it.each(['/uploads/seven.webp', `/uploads/${randomUUID()}.png`])('is not at %s', async (url) => {
    expect((await download(url)).status).toBe(404);
  });
});
