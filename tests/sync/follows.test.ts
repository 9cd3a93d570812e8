import { beforeEach, expect, test } from 'vitest';
import { retry } from '#src/store/outbox/outbox.ts';
import { setFollowing } from '#src/store/people/follows.ts';
import { serverUrl } from '#tests/server/support/server.ts';
import { signIn, type User } from '#tests/server/support/users.ts';
import { answer, deviceOf, loseReply, offline } from './device.ts';

let scout: User;
let builder: User;
let phone: ReturnType<typeof deviceOf>;
const cardOf = (user: User) => ({ user_id: user.id, nickname: 'Someone' });
const onServer = (target = builder) => scout.profile(target.id);

beforeEach(async () => {
  [scout, builder] = await Promise.all([signIn(serverUrl()), signIn(serverUrl())]);
  phone = deviceOf(scout);
  await setFollowing(phone.store, cardOf(builder), true, Date.now() - 60_000);
});

test('a follow whose reply was lost is sent again and counts once', async () => {
  expect(await phone.drain(loseReply)).toBe('waiting');
  expect(await phone.drain()).toBe('clear');
  expect(await onServer()).toMatchObject({ is_following: true, followers: 1 });
});

test('it stays queued through every passing failure', async () => {
  for (const fault of [offline, ...[408, 429, 502, 503, 504, 500, 500, 503, 500].map(answer)]) {
    expect(await phone.drain(fault)).toBe('waiting');
  }
  expect(await phone.drain()).toBe('clear');
  expect(await onServer()).toMatchObject({ is_following: true });
});

test('three 500s in a row refuse it, and Retry sends it unchanged', async () => {
  for (const _ of [1, 2, 3]) await phone.drain(answer(500));
  const [refused] = await phone.store.outbox.toArray();
  expect(refused).toMatchObject({ status: 'refused', refusal: { message: 'Status 500' } });
  await retry(phone.store, refused);
  await phone.drain();
  expect(await onServer()).toMatchObject({
    is_following: true,
    follow_stamp: refused.change.stamp,
  });
});

test('the server’s refusal keeps its message, and holds up nothing else', async () => {
  await setFollowing(phone.store, cardOf(scout), true, Date.now());
  expect(await phone.drain()).toBe('clear');
  expect(await phone.store.outbox.toArray()).toMatchObject([
    { refusal: { message: 'You are always following yourself.' } },
  ]);
  expect(await onServer()).toMatchObject({ is_following: true });
});

test('it waits for its own user while the login has expired or is someone else’s', async () => {
  const other = await signIn(serverUrl());
  expect(await phone.drain(undefined, 'expired')).toBe('paused');
  expect(await phone.drain(undefined, other.token)).toBe('paused');
  expect(await onServer()).toMatchObject({ followers: 0 });
  expect(await phone.drain()).toBe('clear');
  expect(await onServer()).toMatchObject({ followers: 1 });
});

test('the later click wins, though the earlier one arrives last', async () => {
  const laptop = deviceOf(scout);
  await setFollowing(laptop.store, cardOf(builder), false, Date.now());
  await laptop.drain();
  expect(await phone.drain()).toBe('clear');
  expect(await onServer()).toMatchObject({ is_following: false });
});

test('a click made while the last one is in flight is sent too', async () => {
  let clicked = false;
  const result = await phone.drain(async (deliver) => {
    if (!clicked) await setFollowing(phone.store, cardOf(builder), false, Date.now());
    clicked = true;
    return deliver();
  });
  expect(result).toBe('clear');
  expect(await onServer()).toMatchObject({ is_following: false, followers: 0 });
});
