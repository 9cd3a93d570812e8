import { eq } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { builderPool } from '#domain/points/pool.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { builders } from '#server/building/builders/tables.ts';
import { awards } from '#server/scoring/awards/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { comeBack, linkGithub } from '../support/github.ts';
import { claim, current, missionsOn, prizesOf, STARTER } from '../support/missions.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { boundProject, newProject, ok, pathOf, submit } from '../support/projects.ts';
import { signIn, signInAsSample, type User } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const PLACE = '/api/passport/github/place/';

const demo = useOwnDemo();
const { entrant, attestedBuilder, newScout, deploy, claimAll } = missionsOn(demo);

const githubOf = async (user: User) =>
  (await user.read('/api/passport/social/connections/')).data[1]?.name;
const told = async (user: User) => (await user.read('/api/corrections')).data;
const projectsOf = async (user: User) =>
  (await user.read('/api/my-projects')).data.map(({ title }) => title).sort();
const poolOf = async (user: User) => (await user.profile(user.id)).user_staking;

/** A new wallet proves the GitHub account of `old`. */
async function provedBy(old: User) {
  const user = await signIn(demo.url);
  const start = { process: 'connect', next: '/' };
  const { authorize_url } = await ok(user.post('/api/passport/github/login/', start));
  const headers = { Cookie: `github_stand_in=${await githubOf(old)}` };
  const back = await user.send('POST', authorize_url, { headers, raw: 'choice=current' });
  const callback = String(back.headers.get('Location')).replace(user.url, '');
  expect(await comeBack(user, callback)).toBe('/?github=taken');
  return user;
}

async function decide(user: User, moved: boolean) {
  const organiser = await signInAsSample(demo.url, 'organiser');
  const reply = await organiser.post(`/api/admin/people/${user.id}/place`, {
    moved,
    reason: 'Checked',
  });
  await demo.background.runJobs();
  return reply;
}

it('moves projects, scores and credit once, leaves the stakes, and can be undone', async () => {
  const { db } = demo.services;
  const { user: old, project } = await entrant();
  const contract_address = await deploy(old.account);
  await ok(old.post('/api/contracts/verify-demo', { project_id: project.id, contract_address }));
  await claimAll(old, await current(old, STARTER));
  const scores = { weeklyScores: [40], buildIndex: 40 };
  await db.update(builders).set(scores).where(eq(builders.userId, old.id));
  const scout = await newScout(project.wallet?.address);
  const { staking, mined } = await walletOf(scout);
  await mined(
    staking.write.unstake([POOL_KIND.project, project.wallet?.address, BP], { gas: 500_000n }),
  );
  await mined(staking.write.stake([POOL_KIND.builder, old.address, BP], { gas: 500_000n }));
  const won = { name: 'Grit', amount: 1, kind: 'builder', userId: old.id } as const;
  await db.insert(awards).values(won);
  const winner = async () => (await db.select().from(awards).where(eq(awards.name, 'Grit')))[0];
  const login = await githubOf(old);
  const { total_earned } = await prizesOf(old);

  const fresh = await provedBy(old);
  await newProject(fresh, { title: 'Draft' });
  expect((await decide(fresh, true)).body.code).toBe('no_such_place_request');
  await ok(fresh.post(PLACE, { note: 'Phone stolen' }));
  for (const _ of [1, 2]) await ok(decide(fresh, true));

  expect([await githubOf(old), await githubOf(fresh)]).toEqual([undefined, login]);
  expect([await projectsOf(old), await projectsOf(fresh)]).toEqual([[], ['Draft', 'Kiln']]);
  expect(await poolOf(fresh)).toMatchObject({
    address: fresh.address,
    weight: 40,
    total_staked: '0',
  });
  expect(await poolOf(old)).toBeNull();
  const [backed] = (await scout.read('/api/staking/devs')).data;
  expect(builderPool(backed.user_card)).toMatchObject({
    address: old.address,
    weight: 0,
    total: BP,
  });
  expect(backed.user_card.nickname).not.toBe('Deleted account');
  expect(await prizesOf(fresh)).toMatchObject({ builder_earned_rewards: 10, total_earned });
  expect(await prizesOf(old)).toMatchObject({ builder_earned_rewards: 0 });
  expect((await winner()).userId).toBe(fresh.id);
  expect(await told(old)).toMatchObject([{ action: 'place.take', reason: 'Checked' }]);
  expect(await told(fresh)).toMatchObject([{ action: 'place.give' }]);

  // Neither account can earn it again.
  const starter = await current(fresh, STARTER);
  expect(await claimAll(fresh, starter)).toBe(0n);
  expect(await (await walletOf(fresh)).points()).toBe(0n);
  expect((await claim(old, starter)).body.code).toBe('left_contest');

  await ok(decide(fresh, false));
  expect([await githubOf(old), await githubOf(fresh)]).toEqual([login, undefined]);
  expect([await projectsOf(old), await projectsOf(fresh)]).toEqual([['Kiln'], ['Draft']]);
  expect(await poolOf(old)).toMatchObject({ weight: 40, total_staked: String(BP) });
  expect(await poolOf(fresh)).toBeNull();
  expect((await winner()).userId).toBe(old.id);
  expect(await prizesOf(old)).toMatchObject({ builder_earned_rewards: 10, total_earned });
  const [row] = await db.select().from(missionClaims).where(eq(missionClaims.userId, old.id));
  expect(row).toMatchObject({ bp: 100n * BP, prizeNote: null });
});

it('whitelists someone who had only attested, and counts the lost wallet’s attestation', async () => {
  const fresh = await provedBy(await attestedBuilder());
  await ok(fresh.post(PLACE, {}));
  await ok(decide(fresh, true));
  await ok(submit(fresh, await boundProject(fresh)));
  expect((await current(fresh, STARTER)).tasks[0]).toMatchObject({
    name: 'claim_builder_attestation',
    completed: true,
  });
});

it('takes a request only after a proof, and never merges two places or lifts an exclusion', async () => {
  const old = await attestedBuilder();
  expect((await (await signIn(demo.url)).post(PLACE, {})).body.code).toBe('needs_place_proof');
  const fresh = await provedBy(old);
  await ok(fresh.post(PLACE, {}));
  await linkGithub(fresh);
  expect((await decide(fresh, true)).body.code).toBe('place_occupied');
  const organiser = await signInAsSample(demo.url, 'organiser');
  await ok(organiser.post(`/api/admin/people/${old.id}/exclusion`, { excluded: true }));
  expect((await decide(fresh, true)).body.code).toBe('place_barred');

  await ok(decide(fresh, false));
  expect(await told(fresh)).toMatchObject([{ action: 'place.decline', reason: 'Checked' }]);
  expect((await organiser.read('/api/admin/place-requests')).data).toEqual([]);
  expect((await fresh.post(PLACE, {})).body.code).toBe('needs_place_proof');
});

it('closes the pool of a withdrawn project, which its scouts can still leave', async () => {
  const { user, project } = await entrant();
  const scout = await newScout(project.wallet?.address);
  await ok(user.post(`${pathOf(project)}/withdrawal`));
  await demo.background.runJobs();
  const staked = async () => (await scout.read('/api/staking/projects')).data;
  expect(await staked()).toMatchObject([
    { project: { weight: 0, stakable: false, banned: false } },
  ]);
  const { staking, mined } = await walletOf(scout);
  await mined(
    staking.write.unstake([POOL_KIND.project, project.wallet?.address, 1000n * BP], {
      gas: 500_000n,
    }),
  );
  await demo.background.catchUp();
  expect(await staked()).toEqual([]);
});
