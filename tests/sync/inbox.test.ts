import { beforeEach, expect, test } from 'vitest';
import { dropErased } from '#src/store/cache/erasures.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import { loadInbox, markRead, readSavedInbox } from '#src/store/inbox/inbox.ts';
import { newStorage } from '#tests/page/support/store.ts';
import { ok } from '#tests/server/support/projects.ts';
import { serverUrl } from '#tests/server/support/server.ts';
import { signIn, type User } from '#tests/server/support/users.ts';
import { deviceOf, loseReply, offline } from './device.ts';

let me: User;
let fan: User;
let post: string;
let phone: ReturnType<typeof deviceOf>;
const load = () => loadInbox(phone.store, phone.api());
const shown = async () => (await readSavedInbox(phone.store)) ?? expect.fail('No inbox is saved');
const unread = async () => [(await shown()).unread, (await me.read('/api/notifications')).unread];

beforeEach(async () => {
  [me, fan] = await Promise.all([signIn(serverUrl()), signIn(serverUrl())]);
  post = `/api/posts/${(await ok(me.post('/api/posts', { content: 'Hello' }))).id}`;
  await ok(fan.post(`${post}/like`));
  await ok(fan.post(`/api/profile/users/${me.id}/follow`));
  phone = deviceOf(me);
  await load();
});

test('reading shows offline, and counts once after a lost reply', async () => {
  await markRead(phone.store, (await shown()).data[0]);
  expect(await phone.drain(offline)).toBe('waiting');
  expect(await unread()).toEqual([1, 2]);
  await phone.drain(loseReply);
  await load();
  expect(await unread()).toEqual([1, 1]);
  expect(await phone.drain()).toBe('clear');
  expect(await unread()).toEqual([1, 1]);
});

test('reading all offline leaves unread what came meanwhile', async () => {
  await markRead(phone.store, { id: (await shown()).newest_id });
  await ok(fan.post(`${post}/comments`, { content: 'Nice' }));
  expect(await unread()).toEqual([0, 3]);
  await phone.drain();
  await load();
  expect(await unread()).toEqual([1, 1]);
});

test('a page that was on its way does not undo a reading', async () => {
  const late = phone.api(async (deliver) => {
    const reply = await deliver();
    await markRead(phone.store, { id: (await shown()).newest_id });
    await phone.drain();
    return reply;
  });
  await loadInbox(phone.store, late);
  expect(await unread()).toEqual([0, 0]);
});

test('what is deleted or taken back leaves the device', async () => {
  await ok(me.send('DELETE', post));
  const { erasure_version } = await me.read('/api/contests/current');
  await dropErased(new Accounts(newStorage()), phone.store, phone.api(), erasure_version);
  expect(await shown()).toMatchObject({ data: [{ kind: 'followed' }], unread: 1 });
  await ok(fan.send('DELETE', `/api/profile/users/${me.id}/follow`));
  await load();
  expect(JSON.stringify(await phone.store.entities.toArray())).not.toContain(fan.id);
});
