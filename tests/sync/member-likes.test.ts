import { beforeEach, expect, test } from 'vitest';
import { profileResource } from '#src/store/cache/resources.ts';
import { allIntents, discard } from '#src/store/outbox/outbox.ts';
import { setMemberLiked } from '#src/store/people/member-likes.ts';
import { serverUrl } from '#tests/server/support/server.ts';
import { signIn, type User } from '#tests/server/support/users.ts';
import { deviceOf, loseReply, offline } from './device.ts';

type Device = ReturnType<typeof deviceOf>;

const EVENT = '1';
const LIKED = { is_liked: true, coterie_likers_count: 1 };
const NOT_LIKED = { is_liked: false, coterie_likers_count: 0 };

let fan: User;
let member: User;
let phone: Device;
const load = (device: Device) => profileResource(member.id).load(device.store, device.api());
const shownOn = (device: Device) => profileResource(member.id).read(device.store);
const click = ({ store }: Device, value: boolean, at: number, { id } = member) =>
  setMemberLiked(store, EVENT, { user_id: id, nickname: 'Someone' }, value, at);

beforeEach(async () => {
  [fan, member] = await Promise.all([signIn(serverUrl()), signIn(serverUrl())]);
  await member.post(`/api/event/events-published/${EVENT}/join/`, {});
  phone = deviceOf(fan);
  await load(phone);
  await click(phone, true, Date.now() - 60_000);
});

test('the like of a profile shows offline, and counts once after a lost reply', async () => {
  expect(await phone.drain(offline)).toBe('waiting');
  expect(await shownOn(phone)).toMatchObject(LIKED);
  expect(await phone.drain(loseReply)).toBe('waiting');
  await load(phone);
  expect(await shownOn(phone)).toMatchObject(LIKED);
  expect(await phone.drain()).toBe('clear');
  expect(await shownOn(phone)).toMatchObject(LIKED);
  expect(await fan.profile(member.id)).toMatchObject(LIKED);
});

test('the later click wins, though the earlier one arrives last', async () => {
  const laptop = deviceOf(fan);
  await click(laptop, false, Date.now());
  await laptop.drain();
  expect(await phone.drain()).toBe('clear');
  expect(await shownOn(phone)).toMatchObject(NOT_LIKED);
  expect(await fan.profile(member.id)).toMatchObject(NOT_LIKED);
});

test('discarding one that may have arrived takes it back', async () => {
  await phone.drain(loseReply);
  await discard(phone.store, (await allIntents(phone.store))[0]);
  expect(await phone.drain()).toBe('clear');
  expect(await fan.profile(member.id)).toMatchObject(NOT_LIKED);
});

test('a refusal keeps the server’s message', async () => {
  await click(phone, true, Date.now(), fan);
  await phone.drain();
  expect(await allIntents(phone.store)).toMatchObject([
    { refusal: { message: 'You cannot like yourself.' } },
  ]);
});
