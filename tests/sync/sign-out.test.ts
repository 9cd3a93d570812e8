import { beforeEach, expect, test, vi } from 'vitest';
import { VISITOR } from '#domain/web/headers.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import { readLapsed } from '#src/store/database/lapsed.ts';
import { allIntents } from '#src/store/outbox/outbox.ts';
import { setFollowing } from '#src/store/people/follows.ts';
import { newStorage } from '#tests/page/support/store.ts';
import { offline } from './device.ts';
import { useServer } from './feed.ts';

const server = useServer();
let scout: Awaited<ReturnType<typeof server.join>>;
let storage: ReturnType<typeof newStorage>;
let tab: Accounts;
let otherTab: Accounts;

const signIn = async (accounts: Accounts) =>
  accounts.enter((await scout.api().call('GET /api/profile/home/auth/user/', {})).data);
const isOnDisk = async () =>
  (await storage.backend.indexedDB.databases()).some(({ name }) => name?.endsWith(scout.id));

/** Holds a reply back until `meanwhile` is done. */
const after = (meanwhile: () => Promise<unknown>) => async (deliver: () => Promise<Response>) => {
  const reply = await deliver();
  await meanwhile();
  return reply;
};

beforeEach(async () => {
  scout = await server.join();
  storage = newStorage();
  [tab, otherTab] = [new Accounts(storage), new Accounts(storage)];
});

test('a sign-out whose tab closed half-way is finished at the next start, even offline', async () => {
  await signIn(tab);
  vi.spyOn(tab.storeOf(scout.id), 'delete').mockRejectedValue(new Error('Closed'));
  await expect(tab.signOut()).rejects.toThrow('Closed');
  expect(await isOnDisk()).toBe(true);
  await expect(otherTab.reconcile(scout.api(offline))).rejects.toThrow('Network error');
  expect(await isOnDisk()).toBe(false);
});

test('a reply from before a sign-out does not settle a click of the next login', async () => {
  const builder = { user_id: (await server.join()).id, nickname: 'Someone' };
  await signIn(tab);
  await setFollowing(tab.storeOf(scout.id), builder, true, 1);
  const signOutAndIn = after(async () => {
    await otherTab.signOut();
    await signIn(otherTab);
    await setFollowing(otherTab.storeOf(scout.id), builder, false, 2);
  });
  const [late] = await Promise.allSettled([scout.drain(tab.storeOf(scout.id), signOutAndIn)]);
  expect(await allIntents(otherTab.storeOf(scout.id))).toMatchObject([
    { change: { value: false } },
  ]);
  expect(late).toMatchObject({ reason: { name: 'DatabaseClosedError' } });
});

test('a check-in answered before a sign-out does not sign the person back in', async () => {
  const signInAndOut = after(async () => {
    await signIn(otherTab);
    await otherTab.signOut();
    await otherTab.reconcile(scout.api());
  });
  await tab.reconcile(scout.api(signInAndOut));
  expect(await tab.viewer()).toBe(VISITOR);
  expect(await isOnDisk()).toBe(false);
});

test.each(['nobody', 'someone else'])(
  'a login that gives way to %s loses its private replies and keeps its clicks',
  async (next) => {
    const [other, emails] = [await server.join(), replyTo('GET /api/passport/email/', {})];
    await signIn(tab);
    const store = tab.storeOf(scout.id);
    await emails.load(store, scout.api());
    await setFollowing(store, { user_id: other.id, nickname: 'Someone' }, true, 1);
    await tab.reconcile(scout.api());
    expect(await emails.read(store)).toBeDefined();
    await scout.api().call('POST /api/passport/logout/', {});
    await tab.reconcile((next === 'nobody' ? scout : other).api());
    expect(await emails.read(store)).toBeUndefined();
    expect(await allIntents(store)).toHaveLength(1);
    expect(await readLapsed(tab)).toEqual(next === 'nobody' ? { changes: 1, flows: 0 } : null);
  },
);
