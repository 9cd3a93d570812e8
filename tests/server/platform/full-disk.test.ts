import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, beforeEach, expect, it } from 'vitest';
import { diskProblem } from '#domain/contest/disk.ts';
import { FREE_FOR_UPLOADS, FREE_FOR_WRITES } from '#domain/limits.ts';
import { databaseOver } from '#server/platform/db/pglite.ts';
import { refuseWritesWhenFull } from '#server/platform/db/pglite-space.ts';
import { template } from '../support/blank-database.ts';
import { type InProcess, startInProcess } from '../support/in-process.ts';
import { plain } from '../support/pictures.ts';

const metricsToken = 'a-token-for-the-metrics';
let free = Infinity;
let app: InProcess;

beforeAll(async () => {
  app = await startInProcess({ guards: { metricsToken } }, async () => {
    const client = await PGlite.create({ loadDataDir: await template() });
    const database = await databaseOver(client);
    refuseWritesWhenFull(client, () => free);
    return { ...database, freeBytes: () => free };
  });
});
beforeEach(() => {
  free = 5e9;
});
afterAll(() => app.close());

const outcome = ({ status, body, headers }) => [status, body.code, headers.get('Retry-After')];

it('refuses images well before anything else, and shows what is left', async () => {
  const ann = await app.signIn();
  const raw = new Uint8Array(await plain().png().toBuffer());
  const upload = () => ann.send('POST', '/api/uploads', { raw });
  free = FREE_FOR_UPLOADS - 1;
  expect(outcome(await upload())).toEqual([503, 'no_room_for_images', '60']);
  expect((await ann.post('/api/posts', { content: 'Words fit' })).status).toBe(200);
  const headers = { Authorization: `Bearer ${metricsToken}` };
  const metrics = await ann.send('GET', '/metrics', { headers });
  expect(metrics.body).toContain(`\nbuildstake_disk_free_bytes ${free}\n`);
  free = FREE_FOR_UPLOADS;
  expect((await upload()).status).toBe(200);
});

it('refuses writes by name, goes on reading, and recovers by itself', async () => {
  const ann = await app.signIn();
  const { body: post } = await ann.post('/api/posts', { content: 'Before' });
  free = FREE_FOR_WRITES - 1;
  const comment = () => ann.post(`/api/posts/${post.id}/comments`, { content: 'After' });
  expect(outcome(await comment())).toEqual([503, 'disk_full', '60']);
  // A preview is counted against a rate limit, which is a write.
  for (const path of ['/api/posts', '/readyz', `/previews/posts/${post.id}.jpg`]) {
    expect((await ann.send('GET', path)).status, path).toBe(200);
  }
  free = FREE_FOR_WRITES;
  expect((await comment()).body.post.comment_cnt).toBe(1);
});

it('tells an organiser what the space that is left means', () => {
  expect([1e9, 9e8, 2e8, 4e7].map(diskProblem)).toEqual([
    null,
    expect.stringContaining('refused below 250 MB'),
    expect.stringContaining('so images are refused'),
    expect.stringContaining('nothing can be saved'),
  ]);
});
