import { expect, test } from 'vitest';
import { enqueue } from '#src/store/outbox/outbox.ts';
import { serverUrl } from '#tests/server/support/server.ts';
import { signIn, signInAsSample } from '#tests/server/support/users.ts';
import { deviceOf, loseReply, offline } from './device.ts';

test('a report waits offline, and counts once after a lost reply and from a second device', async () => {
  const [me, author] = await Promise.all([signIn(serverUrl()), signIn(serverUrl())]);
  const organiser = await signInAsSample(serverUrl(), 'organiser');
  const counts = async () =>
    (await organiser.read('/api/admin/reports?page_size=100')).data
      .filter(({ id }) => id === author.id)
      .map(({ count }) => count);
  const body = { kind: 'person', id: author.id, category: 'spam', note: 'Again' } as const;
  const [phone, laptop] = [deviceOf(me), deviceOf(me)];
  for (const { store } of [phone, laptop])
    await enqueue(store, { kind: 'report', body, label: '' });

  expect([await phone.drain(offline), await counts()]).toEqual(['waiting', []]);
  expect([await phone.drain(loseReply), await counts()]).toEqual(['waiting', [1]]);
  expect([await phone.drain(), await laptop.drain()]).toEqual(['clear', 'clear']);
  expect([await phone.store.outbox.count(), await counts()]).toEqual([0, [1]]);
});
