import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_FOLDER } from '#server/operations/cli/contest-files.ts';
import { systemClock } from '#server/platform/clock.ts';
import { freeBytesIn } from '#server/platform/db/pglite-space.ts';
import { listen } from '#server/platform/http/listen.ts';
import { client } from '#tests/server/support/client.ts';
import { type Figure, ms } from '../figure.ts';
import { deployContest, type Site } from '../lists/site.ts';
import { measureImages } from './images.ts';
import { mb, memoryDuring, newUser, repeat, type Stops } from './watch.ts';

const BUSY_CONTRACT = `0x${'b5'.repeat(20)}`;

/** Passes calls on to the chain, but has 540 kB of logs for one contract. */
async function nodeWithLogs(anvilUrl: string, stops: Stops) {
  const node = await listen('127.0.0.1', 0, systemClock);
  stops.push(() => node.close(0));
  const result = repeat(900, () => ({ address: BUSY_CONTRACT, data: `0x${'ab'.repeat(266)}` }));
  node.answerWith(async (request) => {
    const body = await request.text();
    if (body.includes(BUSY_CONTRACT)) return Response.json({ jsonrpc: '2.0', id: 0, result });
    const headers = { 'Content-Type': 'application/json' };
    return Response.json(await (await fetch(anvilUrl, { method: 'POST', headers, body })).json());
  });
  return `http://127.0.0.1:${node.port}`;
}

async function measureLogs(site: Site): Promise<Figure> {
  const calls = repeat(100, (id) => ({
    id,
    method: 'eth_getLogs',
    params: [{ address: BUSY_CONTRACT, fromBlock: '0x0', toBlock: `0x${id.toString(16)}` }],
  }));
  const start = performance.now();
  const { before, peak, result } = await memoryDuring(site.pid, () =>
    client(site.url).post('/api/json-rpc/31337', calls),
  );
  const size = JSON.stringify(result.body).length / 1e6;
  return {
    name: 'A batch of 100 eth_getLogs',
    value: `${size.toFixed(1)} MB in ${ms(performance.now() - start)}; ${mb(peak - before)} more memory`,
    baseline: 'all the answers: 54 MB',
    target: '≤ 4.3 MB',
    holds: result.status === 200 && size <= 4.3,
  };
}

async function measureFullDisk(site: Site, cwd: string, folder: string): Promise<Figure> {
  const user = await newUser(site.url, cwd);
  const post = async () => (await user.post('/api/posts', { content: 'Hello' })).body.code ?? 'ok';
  const filler = join(folder, 'filler');
  const seen = [];
  for (const left of [14e6, 0]) {
    await writeFile(filler, Buffer.alloc(freeBytesIn(folder) - left), { flag: 'a' });
    const upload = await user.send('POST', '/api/uploads', { raw: 'An image' });
    seen.push(upload.body.code, await post(), (await user.send('GET', '/api/posts')).status);
  }
  await rm(filler);
  seen.push(await post());
  await site.stop();
  const expected = 'disk_full, disk_full, 200, disk_full, disk_full, 200, ok';
  return {
    name: 'An upload, a post and a read with 14 MB free, and with none; then a post with room',
    value: seen.join(', '),
    baseline: '',
    target: expected,
    holds: seen.join(', ') === expected,
  };
}

/** The built server on its embedded database. */
export async function measureEmbedded(stops: Stops): Promise<Figure[]> {
  const { serve, cwd } = await deployContest(undefined, stops, (url) => nodeWithLogs(url, stops));
  const site = await serve(undefined);
  const figures = await measureImages(site, await newUser(site.url, cwd));
  figures.push(await measureLogs(site));
  await site.stop();

  const { SMALL_DISK } = process.env;
  if (!SMALL_DISK) {
    console.error('The full disk is left out: SMALL_DISK names no folder on a disk to fill.');
    return figures;
  }
  if (freeBytesIn(SMALL_DISK) > 1e9) throw new Error('SMALL_DISK must have at most 1 GB free.');
  const folder = await mkdtemp(join(SMALL_DISK, 'buildstake-'));
  stops.push(() => rm(folder, { recursive: true }));
  await cp(join(cwd, DATA_FOLDER), folder, { recursive: true });
  const cramped = await serve(undefined, {}, ['--data', folder]);
  return [...figures, await measureFullDisk(cramped, cwd, folder)];
}
