import { request } from 'node:http';
import { setTimeout as rest } from 'node:timers/promises';
import sharp from 'sharp';
import { client } from '#tests/server/support/client.ts';
import { noisy, plain } from '#tests/server/support/pictures.ts';
import { type Figure, ms } from '../figure.ts';
import type { Site } from '../lists/site.ts';
import { mb, meanwhile, memoryDuring, type newUser, repeat, seconds, tally } from './watch.ts';

type User = Awaited<ReturnType<typeof newUser>>;

const AVIF = { effort: 0 };
const PROGRESSIVE = { progressive: true, chromaSubsampling: '4:4:4' };

/** Of each costly kind, about the largest that is accepted. */
const LARGEST = [
  () => plain(3000, 2100).avif(AVIF),
  () => plain(5000, 3700).jpeg(PROGRESSIVE),
  () => plain(9248, 6936).jpeg(),
  () => plain(12_500, 2400).ensureAlpha(0.5).png({ compressionLevel: 1 }),
];

export async function measureImages(site: Site, user: User): Promise<Figure[]> {
  const visitor = client(site.url);
  const script = /\/assets\/[\w.-]+\.js/.exec(await visitor.read('/'))[0];
  const reads = ['/healthz', '/api/posts', script].map((path) => () => visitor.send('GET', path));
  const upload = async (raw: Buffer<ArrayBuffer>) =>
    (await user.send('POST', '/api/uploads', { raw })).status;
  const uploadAll = (files: Buffer<ArrayBuffer>[]) =>
    memoryDuring(site.pid, () => meanwhile(reads, () => Promise.all(files.map(upload))));

  const small = await plain().png().toBuffer();
  await upload(small);
  for (const read of reads) await read();
  const idle = await meanwhile(reads, () => rest(1000));
  const grain = await noisy(400, 300).png().toBuffer();
  const photo = await sharp(grain).resize(4000, 3000).jpeg({ quality: 90 }).toBuffer();
  const photos = await uploadAll(repeat(40, () => photo));

  const largest = await Promise.all(LARGEST.map((make) => make().toBuffer()));
  const mixed = await uploadAll([...largest, ...largest, largest[0], largest[0]]);
  const tooCostly = await plain(8000, 8000).jpeg(PROGRESSIVE).toBuffer();
  const refused = await uploadAll(repeat(4, () => tooCostly));

  const headers = { Authorization: `Bearer ${user.token}`, 'Content-Length': 200_000 };
  const slow = repeat(200, (at) => {
    const path = at % 2 ? '/api/uploads' : '/api/posts';
    return request(site.url + path, { method: 'POST', headers, agent: false }).on(
      'error',
      () => {},
    );
  });
  const drip = setInterval(() => slow.map((sender) => sender.write(' ')), 200);
  await rest(1500);
  const own = () => user.send('POST', '/api/uploads', { raw: small });
  const trickle = await meanwhile([...reads, own], () => rest(2000));
  clearInterval(drip);
  for (const sender of slow) sender.destroy();

  const others = (name: string, seen: typeof trickle | typeof photos.result) => ({
    name: `${name}: the slowest other request`,
    value: ms(seen.worst),
    baseline: `idle: ${ms(idle.worst)}`,
    target: '< 500 ms',
    holds: seen.isWell && seen.worst < 500,
  });
  const memory = (name: string, { peak, before, result }: typeof photos, allowed: number[]) => ({
    name: `${name}: peak memory`,
    value: `${mb(peak)}; ${tally(result.result)} in ${seconds(result.took)}`,
    baseline: `before: ${mb(before)}`,
    target: '< 700 MB',
    holds: peak < 700 && result.result.every((status) => allowed.includes(status)),
  });
  return [
    others(`40 photos of 12 megapixels and ${(photo.length / 1e6).toFixed(1)} MB`, photos.result),
    memory('Those photos', photos, [200, 503]),
    memory('10 of the costliest images', mixed, [200]),
    memory('4 progressive JPEGs of 64 megapixels', refused, [413]),
    others('200 bodies that trickle in', trickle),
  ];
}
