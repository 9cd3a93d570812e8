import { randomUUID } from 'node:crypto';
import { expect, it } from 'vitest';
import type { Project } from '#domain/api/types.ts';
import { client } from '../support/client.ts';
import { serverUrl } from '../support/server.ts';
import { signIn, signInAsSample } from '../support/users.ts';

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

it("draws a builder's modules from their projects, accounts and the chain", async () => {
  const modules = await visitor.read('/api/profile/users/miraok/profile/modules/');
  const [project] = (await visitor.read('/api/projects?username=miraok')).data;
  expect(modules.nft_gallery).toMatchObject([{ kind: 'builder' }]);
  expect(modules.connected_links.github.login).toBe(project.repos[0].full_name.split('/')[0]);
  expect(modules.skills.languages).toContain(project.repos[0].language);
  expect(modules.overview.backers).toBeGreaterThan(0);
  expect(modules.footprints).toContainEqual({
    type: 'submission',
    at: project.submitted_at,
    subject: project.title,
    path: `/projects/${project.project_name}`,
  });
});

it('lists a scout’s first stake on each pool, the latest first', async () => {
  const { footprints, overview } = await visitor.read('/api/profile/users/arlop/profile/modules/');
  const stakes = footprints.filter(({ type }: { type: string }) => type === 'stake');
  expect(new Set(stakes.map(({ path }: { path: string }) => path)).size).toBe(overview.backing);
  expect(overview.backing).toBeGreaterThan(0);
  const times = footprints.map(({ at }: { at: string }) => at);
  expect(times).toEqual(times.toSorted().toReversed());
});

it('puts a teammate in the community and in the project’s team', async () => {
  const submitted: Project[] = (await visitor.read('/api/submissions?page_size=100')).data;
  const { title, teammates } = submitted.find((each) => each.teammates.length > 0) as Project;
  const path = `/api/profile/profile-module/groups/?user_id=${teammates[0]?.username}`;
  const [community, ...teams] = (await visitor.read(path)).data;
  expect(community).toMatchObject({ type: 'community', path: '/community' });
  expect(teams).toContainEqual(
    expect.objectContaining({ type: 'team', title, member_count: teammates.length + 1 }),
  );
});

it('draws builders by chance, and never the viewer', async () => {
  const builder = await signInAsSample(url, 'builder');
  const drawn = new Set<string>();
  for (let draws = 0; draws < 4; draws += 1) {
    for (const card of (await builder.read('/api/event/events-published/1/random-users/')).data) {
      expect(card.user_staking).not.toBeNull();
      drawn.add(card.user_id);
    }
  }
  expect(drawn.size).toBeGreaterThan(3);
  expect(drawn).not.toContain(builder.id);
});
