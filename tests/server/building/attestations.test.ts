import { expect, it } from 'vitest';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { client } from '../support/client.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { signIn, signInAsSample } from '../support/users.ts';

const demo = useOwnDemo();
const list = async (path: string, caller = client(demo.url)) =>
  (await caller.read(`/api/campaign/${path}`)).data;
const statusOf = async (path: string) =>
  (await client(demo.url).send('GET', `/api/campaign/${path}`)).status;

it('lists the contest’s campaign, unless a filter leaves it out', async () => {
  const { name, voyage_id: id } = await client(demo.url).read('/api/contests/current');
  for (const query of ['', `active=true&org_id=${id}&name=${name.toUpperCase()}`]) {
    expect(await list(`campaigns/?${query}`)).toMatchObject([{ id, name, active: true }]);
  }
  for (const query of ['active=false', `org_id=${id + 1}`, 'name=another']) {
    expect(await list(`campaigns/?${query}`)).toEqual([]);
  }
});

it('names the attestation contract by the id that the contest gives', async () => {
  const { target_contract_id: id } = await client(demo.url).read('/api/contests/current');
  const { deployment, network } = demo.services.chain;
  expect(await list('campaigns/active-contracts/')).toMatchObject([
    {
      id,
      address: deployment.attestation,
      abi: attestationAbi,
      network: { chain_id: network.chain_id },
    },
  ]);
});

it('lists what a campaign attests, and what the named or the signed-in user holds', async () => {
  const nfts = await list('campaigns/1/nfts/');
  expect(nfts).toMatchObject([
    { id: 1, kind: 'builder' },
    { id: 2, kind: 'backer' },
  ]);
  expect(await statusOf('campaigns/2/nfts/')).toBe(404);
  const [builder, newcomer] = [await signInAsSample(demo.url, 'builder'), await signIn(demo.url)];
  expect(await list('campaigns/builder-nfts/', builder)).toEqual([nfts[0]]);
  expect(await list('campaigns/builder-nfts/', newcomer)).toEqual([]);
  expect(await list(`campaigns/builder-nfts/?user_id=${builder.id}`, newcomer)).toEqual([nfts[0]]);
  expect(await statusOf('campaigns/builder-nfts/')).toBe(401);
});

it('says which requirements the viewer has met, and what is missing', async () => {
  const path = 'missions?campaign_id=1';
  const met = async (caller?: ReturnType<typeof client>) =>
    (await list(path, caller)).map(({ completed }) => completed);
  expect(await met()).toEqual(Array(5).fill(false));
  expect(await met(await signInAsSample(demo.url, 'builder'))).toEqual(Array(5).fill(true));
  expect((await list(path, await signIn(demo.url))).slice(0, 2)).toMatchObject([
    { name: 'link_wallet', nft_id: 1, completed: true, missing: null },
    {
      name: 'link_github',
      nft_id: 1,
      completed: false,
      missing: expect.stringContaining('GitHub'),
    },
  ]);
  expect(await statusOf('missions?campaign_id=2')).toBe(404);
});

it('shows for each track the builders who entered it, the highest index first', async () => {
  const visitor = client(demo.url);
  const { id, tracks } = await visitor.read('/api/contests/current');
  const { data: entries } = await visitor.read(`/api/submissions?contest_id=${id}&page_size=100`);
  const matrixes = await list('promo/builders-matrixes/');
  expect(matrixes.map(({ name }) => name)).toEqual(tracks.map(({ name }) => name));
  for (const [at, { builders }] of matrixes.entries()) {
    const entered = entries.filter(({ track, banned }) => track.id === tracks[at].id && !banned);
    expect(new Set(builders.map(({ user_id }) => user_id))).toEqual(
      new Set(entered.map(({ owner }) => owner.id)),
    );
    const indexes = builders.map(({ user_staking }) => user_staking.building_progress);
    expect(indexes.length).toBeGreaterThan(1);
    expect(indexes).toEqual(indexes.toSorted((a, b) => b - a));
  }
  expect(await visitor.read(`/api/campaign/promo/builders-matrixes/${tracks[1].name}/`)).toEqual(
    matrixes[1],
  );
  expect(await statusOf('promo/builders-matrixes/another/')).toBe(404);
});
