import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import { client } from './support/client.ts';
import { serverUrl } from './support/server.ts';
import { signIn, signInAsSample } from './support/users.ts';

const url = serverUrl();
const visitor = client(url);

it('finds a profile by id or by username, in any case', async () => {
  const user = await signIn(url);
  const profile = await visitor.profile(user.id);
  expect(profile).toMatchObject({ address: user.address, is_demo: false, user_staking: null });
  expect(await visitor.profile(profile.username.toUpperCase())).toEqual(profile);
  expect(await visitor.profile(user.id.toUpperCase())).toEqual(profile);
});

it("marks a generated builder as a demo, and gives their pool's wallet", async () => {
  const profile = await visitor.profile('zhiyao');
  expect(profile).toMatchObject({ nickname: '林知遥', is_demo: true });
  expect(profile.user_staking.address).toBe(profile.address);
  expect(profile.user_staking.weekly_scores).toHaveLength(8);
});

it.each(['nobody-here', randomUUID()])('answers 404 for the unknown user %s', async (id) => {
  expect((await visitor.send('GET', `/api/profile/users/${id}/profile/summary`)).status).toBe(404);
});

it('gives cards in the order asked for, once each, without unknown users', async () => {
  const [a, b] = [await visitor.profile('teolq'), await visitor.profile('miraok')];
  const path = `/api/profile/users/user_cards/?user_ids=${a.id},${randomUUID()}, ${b.id},${a.id}`;
  const { data } = await visitor.read(path);
  expect(data).toMatchObject([
    { username: 'teolq', user_staking: { address: a.address } },
    { username: 'miraok' },
  ]);
  expect((await visitor.read(`${path}&query_user_staking=false`)).data[0].user_staking).toBeNull();
  expect(await visitor.read('/api/profile/users/user_cards/?user_ids=')).toEqual({ data: [] });
});

it('tells a builder, and nobody else, that they are on the whitelist', async () => {
  const viewers = [await signInAsSample(url, 'builder'), await signIn(url), visitor];
  const contests = await Promise.all(viewers.map((viewer) => viewer.read('/api/contests/current')));
  expect(contests.map((contest) => contest.has_joined_whitelist)).toEqual([true, false, false]);
});

it('draws the same cacheable avatar for a seed, and another for the next', async () => {
  const [one, same, other] = await Promise.all(
    ['a', 'a', 'b'].map((seed) => visitor.send('GET', `/avatars/${seed}.svg`)),
  );
  expect(one?.headers.get('Content-Type')).toBe('image/svg+xml');
  expect(one?.headers.get('Cache-Control')).toContain('immutable');
  expect(one?.body).toBe(same?.body);
  expect(one?.body).not.toBe(other?.body);
  expect((await visitor.send('GET', '/avatars/%3Cb%3E.svg')).status).toBe(404);
});
