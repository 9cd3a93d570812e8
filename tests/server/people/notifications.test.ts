import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import { eq, sql } from 'drizzle-orm';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { getNotifications } from '#domain/api/notifications.ts';
import { inWords } from '#domain/people/notifications.ts';
import { BP } from '#domain/points/staking.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';
import { PUSH_STAND_IN_PATH } from '#domain/web/page-paths.ts';
import { projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { changeLanguage } from '#server/contest/languages/settings.ts';
import { mergePull } from '#server/demo/stand-ins/github/changes.ts';
import { createPushStandIn } from '#server/demo/stand-ins/push/stand-in.ts';
import { emails } from '#server/identity/emails/tables.ts';
import { broadcast } from '#server/people/notifications/broadcast.ts';
import { notifications, pushSubscriptions } from '#server/people/notifications/tables.ts';
import { tell } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import { isPushService } from '#server/platform/push/send.ts';
import { positions } from '#server/points/staking/tables.ts';
import { client } from '../support/client.ts';
import { newOrganiser } from '../support/console.ts';
import { IN_PROCESS_URL } from '../support/in-process.ts';
import { newProject, ok, pathOf } from '../support/projects.ts';
import { useScoring } from '../support/scoring.ts';
import { LOGIN, newAccount, signedLogin } from '../support/users.ts';

const { app, newBuilder, readAfter } = useScoring();
const visitor = client(IN_PROCESS_URL, undefined, (request) => app.fetch(request));
type User = Awaited<ReturnType<typeof app.signIn>>;
type Caller = Pick<User, 'read' | 'post' | 'send'>;

const SETTINGS = '/api/notifications/settings';
const PUSH = '/api/notifications/push';

async function named(nickname: string) {
  const user = await app.signIn();
  await app.db.update(users).set({ nickname }).where(eq(users.id, user.id));
  return user;
}
const inboxOf = async (user: Caller, query = '') =>
  getNotifications.reply.parse(await user.read(`/api/notifications?${query}`));
const told = async (user: Caller) => (await inboxOf(user)).data.map((row) => inWords(row).text);
const follow = (user: User, { id }: User, method = 'POST') =>
  ok(user.send(method, `/api/profile/users/${id}/follow`));
const publish = (user: Caller) => ok(user.post('/api/posts', { content: 'Hello' }));
const comment = (user: User, post: { id: string }, id = randomUUID()) =>
  ok(user.post(`/api/posts/${post.id}/comments`, { id, content: 'Nice' }));
const choose = (user: Caller, body: object) => user.send('PATCH', SETTINGS, { body });
const read = (user: User, body: object) => ok(user.post('/api/notifications/read', body));

describe('the inbox', () => {
  it('collapses like ones, counts people, and tells nobody of their own doing', async () => {
    const [me, ana, bo] = [await named('Me'), await named('Ana'), await named('Bo')];
    const [post, other] = [await publish(me), await publish(me)];
    for (const user of [bo, ana, me]) await ok(user.post(`/api/posts/${post.id}/like`));
    await ok(bo.post(`/api/posts/${other.id}/like`));
    for (const user of [bo, bo, me]) await comment(user, post);
    await follow(ana, me);
    expect(await told(me)).toEqual([
      'Ana followed you',
      'Bo commented on your post',
      'Bo liked your post',
      'Ana and 1 other liked your post',
    ]);
    const first = await inboxOf(me, 'page_size=3');
    expect(first).toMatchObject({ unread: 4, total: 4, num_pages: 2 });
    expect(inWords(first.data[1])).toMatchObject({
      quote: 'Nice',
      path: expect.stringContaining(post.id),
    });
    const rest = await inboxOf(me, `page_size=3&cursor=${first.next_cursor}`);
    expect(rest.data).toMatchObject([{ count: 2, post: { excerpt: 'Hello' } }]);
    expect(await told(ana)).toEqual([]);
  });

  it('tells once of what is sent twice, or undone and done again', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    const [post, id] = [await publish(me), randomUUID()];
    const like = (method: string) => ok(ana.send(method, `/api/posts/${post.id}/like`));
    const act = () => Promise.all([follow(ana, me), like('POST'), comment(ana, post, id)]);
    await act();
    await read(me, { up_to: (await inboxOf(me)).newest_id });
    await act();
    await follow(ana, me, 'DELETE');
    await like('DELETE');
    expect(await told(me)).toEqual(['Ana commented on your post']);
    await act();
    expect(await inboxOf(me)).toMatchObject({ total: 3, unread: 0 });
    expect(await app.db.$count(notifications)).toBe(3);
  });

  it('reads one group or all, only one’s own, and nothing that came later', async () => {
    const [me, ana, bo] = [await named('Me'), await named('Ana'), await named('Bo')];
    await comment(ana, await publish(me));
    await follow(ana, me);
    const [{ id, group }] = (await inboxOf(me)).data;
    await follow(bo, me);
    await read(ana, { up_to: id });
    await read(me, { up_to: id, group });
    expect((await inboxOf(me)).data.map((row) => [inWords(row).text, row.is_read])).toEqual([
      ['Bo followed you', false],
      ['Ana followed you', true],
      ['Ana commented on your post', false],
    ]);
    await read(me, { up_to: id });
    expect((await inboxOf(me)).unread).toBe(1);
  });

  it('loses what is hidden, banned or deleted, and regains what is restored', async () => {
    const [me, ana, organiser] = [await named('Me'), await named('Ana'), await newOrganiser(app)];
    const post = await publish(me);
    const said = await comment(ana, post);
    await ok(ana.post(`/api/posts/${post.id}/like`));
    await follow(ana, me);
    const kinds = async () => (await inboxOf(me)).data.map(({ kind }) => kind);
    for (const [path, flag, left] of [
      [`comments/${said.id}/hiding`, 'hidden', ['followed', 'liked']],
      [`posts/${post.id}/hiding`, 'hidden', ['followed']],
      [`people/${ana.id}/ban`, 'banned', []],
    ] as const) {
      await ok(organiser.post(`/api/admin/${path}`, { [flag]: true, reason: 'Spam' }));
      expect(await kinds(), path).toEqual(left);
      expect((await inboxOf(me)).unread).toBe(left.length);
      await ok(organiser.post(`/api/admin/${path}`, { [flag]: false, reason: 'Mistaken' }));
      expect(await kinds(), path).toHaveLength(3);
    }
    await ok(ana.send('DELETE', `/api/posts/${post.id}/comments/${said.id}`));
    expect(await kinds()).toEqual(['followed', 'liked']);
    await ok(me.send('DELETE', `/api/posts/${post.id}`));
    expect(await kinds()).toEqual(['followed']);
    const { username } = await ana.read('/api/passport/user/');
    await ok(ana.send('DELETE', '/api/passport/user/delete/', { body: { username } }));
    expect(await app.db.$count(notifications)).toBe(0);
  });

  it('loses a project’s backers while it is banned, and when it is deleted', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    const project = await newProject(me);
    const backed = { kind: 'backed', userId: me.id, actorId: ana.id, at: 0 } as const;
    const about = String(project.id);
    await tell(app.db, [{ ...backed, cause: about, about, values: { project: 'Kiln' } }], 0);
    await app.db.update(projects).set({ banned: true });
    expect(await told(me)).toEqual([]);
    await app.db.update(projects).set({ banned: false });
    expect(await told(me)).toEqual(['Ana backed Kiln']);
    await ok(me.send('DELETE', pathOf(project)));
    expect(await told(me)).toEqual([]);
  });

  it('takes none of a kind that is off, and refuses settings that make no sense', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    await ok(choose(me, { kinds: { followed: 'off' } }));
    expect(await ok(choose(me, { kinds: { liked: 'push' } }))).toMatchObject({
      kinds: { followed: 'off', liked: 'push', faucet: 'inbox' },
      daily_pushes: 3,
    });
    await follow(ana, me);
    expect(await told(me)).toEqual([]);
    for (const body of [
      { kinds: { gossip: 'off' } },
      { kinds: { liked: 'loud' } },
      { daily_pushes: 0 },
    ]) {
      expect((await choose(me, body)).status).toBe(400);
    }
  });
});

describe('a crowd', () => {
  it('hears once that a builder shipped, and only backers that they went quiet', async () => {
    const builder = await newBuilder();
    await app.db.update(users).set({ nickname: 'Fern' }).where(eq(users.id, builder.id));
    const [backer, follower, gone] = [await app.signIn(), await app.signIn(), await app.signIn()];
    const pool = { kind: 0, target: builder.address };
    await app.db.insert(positions).values([
      { ...pool, account: backer.address, amount: BP },
      { ...pool, account: gone.address, amount: 0n },
    ]);
    await follow(follower, builder);
    builder.commit(0.1);
    mergePull(app.standIn.store, builder.repo, builder.account);
    for (const wait of [0, DAY]) await readAfter(wait);
    expect(await told(backer)).toEqual([]);
    await app.background.runJobs();
    expect(await told(follower)).toEqual(['Fern shipped']);
    for (let weeks = 0; weeks < 4; weeks += 1) await readAfter(WEEK);
    await app.background.runJobs();
    expect(await told(backer)).toEqual(['Fern, whom you back, went quiet', 'Fern shipped']);
    expect([await told(follower), await told(gone)]).toEqual([['Fern shipped'], []]);
  });

  it('is told by a job, in steps', async () => {
    await app.db.execute(sql`
      insert into ${users} (username, nickname, avatar, search_text, created_at)
      select 'fan' || n, '', '', '', 'epoch' from generate_series(1, 600) n`);
    const news = { kind: 'faucet', cause: 'once', at: 0 } as const;
    for (const _ of [1, 2]) await broadcast(app.db, { audience: 'everyone', news }, 0);
    expect(await app.db.$count(notifications)).toBe(0);
    await app.background.runJobs();
    expect(await app.db.$count(notifications)).toBe(600);
  });

  it('hears of a near deadline, until it is moved', async () => {
    const me = await app.signIn();
    const endsAt = app.clock.now() + 4 * DAY;
    async function deadlinesAfter(ms: number) {
      app.clock.advance(ms);
      await app.background.remind();
      await app.background.runJobs();
      return (await inboxOf(me)).data.map(({ values }) => values);
    }
    await app.db.update(contests).set({ endedAt: new Date(endsAt) });
    expect(await deadlinesAfter(0)).toEqual([]);
    expect(await deadlinesAfter(DAY)).toEqual([{ of: 'contest', at: endsAt }]);
    await read(me, { up_to: (await inboxOf(me)).newest_id });
    expect(await deadlinesAfter(HOUR)).toHaveLength(1);
    expect(await deadlinesAfter(2 * DAY)).toHaveLength(2);
    await app.db.update(contests).set({ endedAt: new Date(endsAt + WEEK) });
    expect(await deadlinesAfter(0)).toEqual([]);
    expect(await deadlinesAfter(2 * WEEK)).toEqual([{ of: 'claims', at: endsAt + 2 * WEEK }]);
  });
});

describe('push', () => {
  let standIn: ReturnType<typeof createPushStandIn>;
  let server: ReturnType<typeof serve>;
  beforeAll(async () => {
    server = serve({
      fetch: (request) => standIn.routes.fetch(request),
      hostname: '127.0.0.1',
      port: 0,
      overrideGlobalObjects: false,
    });
    await once(server, 'listening');
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${PUSH_STAND_IN_PATH}`;
    app.services.pushStandIn = url;
    standIn = createPushStandIn(url);
  });
  afterAll(() => void server.close());

  const newDevice = () => ok(client(app.services.pushStandIn ?? '').post(''));
  async function subscribed(user: Caller) {
    const device = await newDevice();
    await ok(user.post(PUSH, device));
    return device.endpoint as string;
  }
  async function pushed() {
    await app.background.runJobs();
    return standIn.received.splice(0).map(({ notification }) => inWords(notification).text);
  }

  it('is encrypted for the device, and signed with the key that the server keeps', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    const { push_key } = await me.read(SETTINGS);
    const endpoint = await subscribed(me);
    await follow(ana, me);
    await comment(ana, await publish(me));
    await app.background.runJobs();
    expect(standIn.received.splice(0)).toMatchObject([
      {
        endpoint,
        authorization: expect.stringContaining(`k=${push_key}`),
        unread: 2,
        notification: { kind: 'commented', comment: { excerpt: 'Nice' } },
      },
    ]);
  });

  it('carries the organiser’s name and icon', async () => {
    const [me, ana, organiser] = [await named('Me'), await named('Ana'), await newOrganiser(app)];
    const brand = (body: object) => ok(organiser.send('PATCH', '/api/admin/branding', { body }));
    await brand({ name: 'Jam', accent: '#00f' });
    await subscribed(me);
    await comment(ana, await publish(me));
    await app.background.runJobs();
    const icon = (await me.read('/api/contests/current')).brand.icon_url;
    expect(standIn.received.splice(0)).toMatchObject([{ from: 'Jam', icon }]);
    await brand({ name: '', accent: '' });
  });

  it('comes three times a day at most, and once for like ones', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    await subscribed(me);
    const post = await publish(me);
    for (const _ of [1, 2]) await comment(ana, post);
    expect(await pushed()).toHaveLength(1);
    async function commentOnNew(count: number) {
      for (let made = 0; made < count; made += 1) await comment(ana, await publish(me));
      return (await pushed()).length;
    }
    expect(await commentOnNew(4)).toBe(2);
    await ok(choose(me, { daily_pushes: 4 }));
    expect(await commentOnNew(2)).toBe(1);
    app.clock.advance(DAY);
    expect(await commentOnNew(1)).toBe(1);
  });

  it('skips what was deleted before its turn', async () => {
    const [me, ana] = [await named('Me'), await named('Ana')];
    await subscribed(me);
    const post = await publish(me);
    const { id } = await comment(ana, post);
    await ok(ana.send('DELETE', `/api/posts/${post.id}/comments/${id}`));
    expect(await pushed()).toEqual([]);
  });

  it.each([404, 410, 503])(
    'drops a subscription at 404 or 410, and retries a 503: %i',
    async (status) => {
      const [me, ana] = [await named('Me'), await named('Ana')];
      standIn.faults.set(await subscribed(me), status);
      await comment(ana, await publish(me));
      expect(await pushed()).toEqual([]);
      standIn.faults.clear();
      app.wallClock.advance(MINUTE);
      const left = Number(status === 503);
      expect([(await pushed()).length, await app.db.$count(pushSubscriptions)]).toEqual([
        left,
        left,
      ]);
    },
  );

  it('follows a browser that signs in again, and ends when that one signs out', async () => {
    const account = newAccount();
    const phone = await app.signIn(account.address);
    const kept = await subscribed(phone);
    async function signIn(headers = {}) {
      const body = await signedLogin(IN_PROCESS_URL, account, {}, visitor);
      return (await ok(visitor.send('POST', LOGIN, { body, headers }))).token as string;
    }
    const as = (token: string) => client(IN_PROCESS_URL, token, app.fetch);
    const first = await signIn();
    await subscribed(as(first));
    await ok(
      as(await signIn({ Cookie: `buildstake_token=${first}` })).post('/api/passport/logout/'),
    );
    expect(await app.db.select().from(pushSubscriptions)).toMatchObject([{ endpoint: kept }]);
    await ok(phone.send('DELETE', PUSH));
    expect(await app.db.$count(pushSubscriptions)).toBe(0);
  });

  it('refuses an endpoint elsewhere, and keys that are none', async () => {
    const [me, device] = [await app.signIn(), await newDevice()];
    const refusal = async (changes: object) =>
      Object.keys((await me.post(PUSH, { ...device, ...changes })).body.fields);
    expect(await refusal({ endpoint: `${device.endpoint}/../../other` })).toEqual(['endpoint']);
    expect(await refusal({ keys: { ...device.keys, p256dh: 'A'.repeat(87) } })).toEqual(['keys']);
  });

  // Only text is judged here: nothing is sent.
  it.each([
    ['https://fcm.googleapis.com/fcm/send/a', true],
    ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
    ['https://web.push.apple.com/a', true],
    ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
    ['http://fcm.googleapis.com/a', false],
    ['https://fcm.googleapis.com:8443/a', false],
    ['https://fcm.googleapis.com.example.test/a', false],
    ['https://fcm.googleapis.com@example.test/a', false],
    ['https://example.test/web.push.apple.com', false],
    ['not an address', false],
  ])('knows whether %s is a push service', (endpoint, isKnown) => {
    expect(isPushService(endpoint, undefined)).toBe(isKnown);
    expect(isPushService(endpoint, app.services.pushStandIn)).toBe(false);
  });
});

it('mails a summary once a week to whoever asked, until one click stops it', async () => {
  const me = await app.signIn();
  expect((await choose(me, { weekly_mail: true })).body.code).toBe('no_weekly_mail');
  const address = { email: 'me@example.org', isVerified: true, isPrimary: true };
  await app.db.insert(emails).values({ ...address, userId: me.id, addedAt: new Date(0) });
  async function lettersAfter(ms: number, hasNews = true) {
    app.clock.advance(ms);
    const at = app.clock.now();
    if (hasNews) await tell(app.db, [{ userId: me.id, kind: 'faucet', cause: String(at), at }], 0);
    await app.background.remind();
    await app.background.runJobs();
    return app.inbox.letters.splice(0);
  }
  expect(await lettersAfter(WEEK)).toEqual([]);
  await ok(choose(me, { weekly_mail: true }));
  expect(await lettersAfter(WEEK, false)).toEqual([]);
  const [letter] = await lettersAfter(WEEK);
  expect(letter).toMatchObject({
    to: address.email,
    text: expect.stringContaining('The faucet is ready'),
  });
  expect(await lettersAfter(DAY)).toEqual([]);

  const link = letter.headers?.['List-Unsubscribe'].slice(1, -1) ?? '';
  expect(letter.text).toContain(link);
  const path = link.replace(IN_PROCESS_URL, '');
  expect((await visitor.send('GET', path)).headers.get('Location')).toMatch(
    /^\/notifications\?unsubscribe=/,
  );
  expect((await me.read(SETTINGS)).weekly_mail).toBe(true);
  await ok(visitor.send('POST', path, { raw: letter.headers?.['List-Unsubscribe-Post'] }));
  expect(await lettersAfter(WEEK)).toEqual([]);
  expect((await visitor.post(`/api/notifications/unsubscribe?token=${randomUUID()}`)).status).toBe(
    404,
  );
});

it('mails in a person’s choice of language, or else their browser’s, while that is offered', async () => {
  const me = await app.signIn();
  const address = { email: 'yo@example.org', isVerified: true, isPrimary: true };
  await app.db.insert(emails).values({ ...address, userId: me.id, addedAt: new Date(0) });
  async function summaryAfter(change: object) {
    await ok(choose(me, { weekly_mail: true, ...change }));
    app.clock.advance(2 * WEEK);
    const at = app.clock.now();
    const note = {
      userId: me.id,
      kind: 'mission',
      values: { name: 'builder_starter' },
      cause: String(at),
      at,
    };
    await tell(app.db, [note], 0);
    await app.background.remind();
    await app.background.runJobs();
    return app.inbox.letters.splice(0).find(({ to }) => to === address.email).text;
  }
  expect(await summaryAfter({ browser_language: 'es' })).toContain(
    'Ya puedes reclamar «Inicio del builder»',
  );
  expect(await summaryAfter({ language: 'zh-CN' })).toContain('你可以领取“建设者起步”了');

  const asking = {
    body: { email: address.email, code_type: 'reset_password' },
    headers: { 'Accept-Language': 'es' },
  };
  await ok(visitor.send('POST', '/api/passport/send-verification-code-email/', asking));
  expect(app.inbox.letters.splice(0)[0].subject).toBe('你的 Buildstake 重置密码验证码');

  await changeLanguage(app.db, 'zh-CN', { state: 'hidden' });
  expect(await summaryAfter({})).toContain('You can claim “Builder starter”');
});
