import { setImmediate } from 'node:timers/promises';
import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { hashPassword } from '#server/identity/emails/password-hash.ts';
import { decodingCost, MAX_DECODING_BYTES } from '#server/people/uploads/decoding-cost.ts';
import { inTurn, MAX_HELD_BYTES, MAX_IN_LINE, openRoom } from '#server/platform/heavy-work.ts';
import { inSingleFile, MAX_SILENCE, readFile } from '#server/platform/http/read-file.ts';
import { useFeed } from '../support/feed.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { plain } from '../support/pictures.ts';

const feed = useFeed();
const png = await plain().png().toBuffer();
const BUSY = [503, 'server_busy', '5'];
const outcome = ({ status, body, headers }) => [status, body.code, headers.get('Retry-After')];

/** Fills a kind's line with work that lasts until the result is called. */
function fillLine(kind: Parameters<typeof inTurn>[0]) {
  let finish: () => void;
  const finished = new Promise<void>((resolve) => {
    finish = resolve;
  });
  const work = vi.fn(() => finished);
  const line = Promise.all(Array.from({ length: MAX_IN_LINE }, () => inTurn(kind, work)));
  const end = async () => {
    finish();
    await line;
  };
  onTestFinished(end);
  return { work, end };
}

describe('a full line', () => {
  it('of uploads runs one, refuses the next, and holds up nothing else', async () => {
    const ann = await feed.join();
    const { work, end } = fillLine('upload');
    expect(outcome(await ann.upload(png))).toEqual(BUSY);
    const { id } = await ann.publish();
    expect((await ann.send('GET', `/previews/posts/${id}.jpg`)).status).toBe(200);
    expect(await hashPassword('a good password')).toMatch(/^scrypt/);
    expect(work).toHaveBeenCalledOnce();
    await end();
    expect((await ann.upload(png)).status).toBe(200);
  });

  it('of pictures or of passwords refuses those, and no upload', async () => {
    const ann = await feed.join();
    const { id } = await ann.publish();
    fillLine('picture');
    fillLine('password');
    const body = { avatar: (await ann.upload(png)).body.id };
    const replies = [
      await ann.send('GET', `/previews/posts/${id}.jpg`),
      await ann.send('PATCH', '/api/profile/home/auth/user/', { body }),
      await feed.visitor.post('/api/passport/login/', { login: 'a@example.org', password: 'x' }),
    ];
    expect(replies.map(outcome)).toEqual([BUSY, BUSY, BUSY]);
  });
});

describe('the memory for files', () => {
  function leaveRoomFor(bytes: number) {
    const room = openRoom();
    expect(room.take(MAX_HELD_BYTES - bytes)).toBe(true);
    onTestFinished(room.release);
  }

  it('refuses a file that does not fit, and is given back however a request ends', async () => {
    const ann = await feed.join();
    leaveRoomFor(png.length);
    expect(outcome(await ann.upload(Buffer.concat([png], png.length + 1)))).toEqual(BUSY);
    expect((await ann.upload(Buffer.alloc(png.length))).status).toBe(415);
    for (const _ of [1, 2]) expect((await ann.upload(png)).status).toBe(200);
  });

  it('holds only what a slow sender has sent, and not once it falls silent', async () => {
    const ann = await feed.join();
    const Authorization = `Bearer ${await (await feed.app.newUser()).login()}`;
    leaveRoomFor(png.length + 10);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    let slow: Promise<Response>;
    await new Promise((isWaitingForMore) => {
      const body = new ReadableStream(
        { start: (stream) => stream.enqueue(png.subarray(0, 10)), pull: isWaitingForMore },
        { highWaterMark: 0 },
      );
      const headers = { Authorization, 'Content-Length': '10000000' };
      const init = { method: 'POST', headers, body, duplex: 'half' };
      slow = feed.app.fetch(new Request(`${IN_PROCESS_URL}/api/uploads`, init));
    });
    const larger = Buffer.concat([png], png.length + 10);
    expect([(await ann.upload(png)).status, (await ann.upload(larger)).status]).toEqual([200, 503]);
    vi.advanceTimersByTime(MAX_SILENCE);
    expect((await slow).status).toBe(408);
    expect((await ann.upload(larger)).status).toBe(200);
  });
});

it.each([
  ['jpeg', {}, 9248, 6936, true],
  ['png', {}, 9248, 6936, true],
  ['avif', {}, 3000, 2000, true],
  ['avif', {}, 8000, 8000, false],
  ['jpeg', { progressive: true }, 4032, 3024, true],
  ['png', { progressive: true }, 9248, 6936, false],
  ['gif', {}, 8000, 8000, false],
  ['webp', {}, 8000, 8000, false],
] as const)('%s %j of %i × %i may be decoded: %s', async (format, options, width, height, may) => {
  const file = (format === 'png' ? plain().ensureAlpha(0.5) : plain()).toFormat(format, options);
  const header = await sharp(await file.toBuffer()).metadata();
  expect(decodingCost({ ...header, width, height }) <= MAX_DECODING_BYTES).toBe(may);
});

it.each([
  ['/api/passport/social/user_setup/', { username: 'a'.repeat(5000), nickname: 'A' }, '2 to 32'],
  ['/api/passport/register/', { email: 'a@example.org', password1: 'a'.repeat(5000) }, '256'],
  ['/api/passport/login/', { login: 'a@example.org', password: 'a'.repeat(5000) }, '256'],
  ['/api/passport/login/', { login: `${'a'.repeat(5000)}@example.org`, password: 'a' }, '254'],
])('%s names the real limit of a very long field', async (path, body, limit) => {
  const reply = await (await feed.join()).post(path, body);
  expect([reply.status, reply.body.detail]).toEqual([400, [expect.stringContaining(limit)]]);
});

it('lets files through the guards one by one, and the next once a body is being read', async () => {
  const entered: string[] = [];
  let pass = () => {};
  const guards = new Promise<void>((resolve) => {
    pass = resolve;
  });
  const api = new Hono().use(inSingleFile).post('/:name', async (c) => {
    entered.push(c.req.param('name'));
    await guards;
    if (c.req.param('name') === 'refused') throw new HTTPException(401);
    return c.text(String((await readFile(c, openRoom())).length));
  });
  const { readable, writable } = new TransformStream();
  const slow = api.request('/slow', { method: 'POST', body: readable, duplex: 'half' });
  const others = ['/refused', '/quick'].map((path) => api.request(path, { method: 'POST' }));
  await setImmediate();
  expect(entered).toEqual(['slow']);
  pass();
  expect((await Promise.all(others)).map(({ status }) => status)).toEqual([401, 200]);
  await writable.close();
  expect((await slow).status).toBe(200);
});
