import { randomUUID } from 'node:crypto';
import { beforeEach, expect, it } from 'vitest';
import { SELF_FOLLOW } from '#domain/text/messages.ts';
import { HOUR } from '#domain/time.ts';
import { serverUrl } from '../support/server.ts';
import { signIn, type User } from '../support/users.ts';

const url = serverUrl();
const pathOf = (id: string) => `/api/profile/users/${id}/follow`;
const T = Date.now() - HOUR;

let scout: User;
let builder: User;
beforeEach(async () => {
  [scout, builder] = [await signIn(url), await signIn(url)];
});

async function intend(follow: boolean, client: string, seq: number, at: number) {
  const headers = {
    'Intent-User': scout.id,
    'Intent-Client': client,
    'Intent-Seq': String(seq),
    'Intent-At': String(at),
  };
  return (await scout.send(follow ? 'POST' : 'DELETE', pathOf(builder.id), { headers })).body;
}

it('states a value, so following twice counts once', async () => {
  await scout.post(pathOf(builder.id));
  const { body } = await scout.post(pathOf(builder.id));
  expect(body).toMatchObject({ user_id: builder.id, is_following: true, followers: 1 });
  expect(await scout.profile(builder.id)).toMatchObject(body);
  expect(await builder.profile(scout.id)).toMatchObject({ following: 1, is_following: false });

  await scout.send('DELETE', pathOf(builder.id));
  const again = await scout.send('DELETE', pathOf(builder.id));
  expect(again.body).toMatchObject({ is_following: false, followers: 0 });
});

it('raises the version with every change that the viewer can see, even of the stamp alone', async () => {
  const states = [
    await scout.profile(builder.id),
    await intend(true, 'phone', 1, T),
    await intend(true, 'laptop', 1, T + 1),
    await intend(false, 'phone', 2, T + 2),
  ];
  expect(states.map((state) => state.follow_stamp)).toEqual([0, T, T + 1, T + 2]);
  expect(states.map((state) => state.version)).toEqual([1, 2, 3, 4]);
});

it('ignores a sequence number that it has seen or passed', async () => {
  await intend(true, 'phone', 1, T);
  const settled = await intend(false, 'phone', 3, T + 10);
  expect(await intend(true, 'phone', 1, T)).toEqual(settled);
  expect(await intend(true, 'phone', 2, T + 20)).toEqual(settled);
  expect(await intend(true, 'phone', 3, T + 20)).toEqual(settled);
});

it('keeps sequence numbers apart by target', async () => {
  await intend(true, 'phone', 9, T);
  builder = await signIn(url);
  expect((await intend(true, 'phone', 2, T)).is_following).toBe(true);
});

it("lets a client's later intent win even if its clock went back", async () => {
  await intend(true, 'phone', 1, T);
  const state = await intend(false, 'phone', 2, T - 500);
  expect(state).toMatchObject({ is_following: false, follow_stamp: T });
});

it('lets the later stamp win between clients, in whatever order they arrive', async () => {
  const later = await intend(false, 'laptop', 1, T + 10);
  expect(await intend(true, 'phone', 1, T)).toEqual(later);
  expect((await intend(true, 'phone', 2, T + 11)).is_following).toBe(true);
});

it('clamps a stamp from the future to its arrival, also when it is sent again', async () => {
  const future = Date.now() + HOUR;
  const first = await intend(true, 'phone', 1, future);
  expect(first.follow_stamp).toBeLessThanOrEqual(Date.now());
  await intend(false, 'laptop', 1, first.follow_stamp + 1);
  expect((await intend(true, 'phone', 1, future)).is_following).toBe(false);
});

it('ends at the highest sequence number when intents race', async () => {
  await Promise.all(
    [5, 2, 7, 1, 6, 4, 3].map((seq) => intend(seq % 2 === 1, 'phone', seq, T + seq)),
  );
  expect(await scout.profile(builder.id)).toMatchObject({ is_following: true, followers: 1 });
});

it('counts right when people follow each other at once', async () => {
  const crowd = [scout, builder, await signIn(url), await signIn(url)];
  const replies = await Promise.all(
    crowd.flatMap((a) => crowd.filter((b) => a !== b).map((b) => a.post(pathOf(b.id)))),
  );
  expect(replies.map(({ status }) => status)).toEqual(Array(12).fill(200));
  for (const user of crowd) {
    expect(await user.profile(user.id)).toMatchObject({ followers: 3, following: 3 });
  }
});

it('answers 409 to an intent made for another user, and changes nothing', async () => {
  const headers = { 'Intent-User': builder.id };
  expect((await scout.send('POST', pathOf(builder.id), { headers })).status).toBe(409);
  expect(await scout.profile(builder.id)).toMatchObject({ followers: 0, version: 1 });
});

it('refuses to follow oneself or nobody', async () => {
  const self = await scout.post(pathOf(scout.id.toUpperCase()));
  expect([self.status, self.body]).toEqual([
    400,
    { detail: [SELF_FOLLOW], code: 'self_follow', values: {} },
  ]);
  expect((await scout.post(pathOf(randomUUID()))).status).toBe(404);
});
