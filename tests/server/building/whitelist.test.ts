import { eq } from 'drizzle-orm';
import { type Address, parseEther } from 'viem';
import { describe, expect, it, onTestFinished } from 'vitest';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { BP, POOL_KIND } from '#domain/points/staking.ts';
import { CONTEST_ENDED, NEEDS_ATTESTATION } from '#domain/text/messages.ts';
import { DAY, MINUTE, WEEK } from '#domain/time.ts';
import { claimArgs } from '#server/building/attestations/sign-claim.ts';
import { builders } from '#server/building/builders/tables.ts';
import { builderSubject } from '#server/building/onboarding/attestations.ts';
import { projects } from '#server/building/projects/tables.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { client } from '../support/client.ts';
import { linkGithub } from '../support/github.ts';
import { claimNft, join, journeyOn, linkAgain, NFT, unlink } from '../support/journey.ts';
import { useOwnDemo } from '../support/own-demo.ts';
import { ok } from '../support/projects.ts';
import { signIn, signInAsSample, type User } from '../support/users.ts';
import { walletOf } from '../support/wallet.ts';

const demo = useOwnDemo();
const { anvil, funded, attestedBuilder, entrant, advance } = journeyOn(demo);
const CAMPAIGN = '/api/campaign/campaigns/1';

const attestation = () => ({
  address: demo.services.chain.deployment.attestation,
  abi: attestationAbi,
});
const tokensOf = ({ address }: User) =>
  anvil().readContract({ ...attestation(), functionName: 'balanceOf', args: [address] });
const relayStatus = async (user: User, nft: number) =>
  (await user.read(`${CAMPAIGN}/gas-free-task-status/`)).data[nft - 1].status;
const operator = () => ({ address: demo.services.chain.operator.account.address });

async function poolOf(kind: number, target: Address) {
  const { staking: address } = demo.services.chain.deployment;
  const call = { address, abi: stakingAbi, functionName: 'poolOf', args: [kind, target] } as const;
  const [isOpen, , weight] = await anvil().readContract(call);
  return { isOpen, weight };
}

async function payForClaim(user: User, params: Parameters<typeof claimArgs>[0]) {
  const wallet = await funded(user.account);
  const hash = await wallet.writeContract({
    ...attestation(),
    functionName: 'claim',
    args: claimArgs(params),
  });
  await wallet.waitForTransactionReceipt({ hash });
}

/** Every job fails until it is given up. */
async function outlastRetries() {
  await anvil().setBalance({ ...operator(), value: 0n });
  for (let attempt = 1; attempt <= 10; attempt += 1) {
    await demo.background.runJobs();
    demo.wallClock.advance(5 * MINUTE);
  }
  await anvil().setBalance({ ...operator(), value: parseEther('1000') });
}

describe('the demo', () => {
  it('has attested each builder’s own GitHub account, and has projects that are staked on', async () => {
    const [builder, scout] = [
      await signInAsSample(demo.url, 'builder'),
      await signInAsSample(demo.url, 'scout'),
    ];
    const { uid } = (await builder.read('/api/passport/social/connections/')).data[1];
    const args = [builderSubject(Number(uid)), 0] as const;
    expect(await anvil().readContract({ ...attestation(), functionName: 'attested', args })).toBe(
      true,
    );
    const newcomer = await signIn(demo.url);
    expect((await newcomer.read(`${CAMPAIGN}/nft-details/`)).data).toMatchObject([
      { holders: 60, is_eligible: false },
      { holders: 0, is_eligible: true, is_claimed: false },
    ]);
    expect((await builder.read('/api/submissions/status')).submission_count).toBe(1);
    const [largest] = (await scout.read('/api/staking/projects')).data;
    expect(largest.project).toMatchObject({ stakable: true, wallet: { address: largest.address } });
    const [latest] = (await scout.read('/api/staking/history')).data;
    expect(latest.pool).toMatchObject({
      kind: 1,
      username: null,
      project_title: expect.any(String),
    });
  });
});

describe('an attestation', () => {
  it('is relayed once, whatever races, and again after a reorg takes it', async () => {
    const user = await signIn(demo.url);
    const id = await anvil().snapshot();
    const replies = await Promise.all([1, 2, 3].map(() => ok(claimNft(user, NFT.backer))));
    expect(replies.map(({ status }) => status)).toEqual(Array(3).fill('pending'));
    await Promise.all([demo.background.runJobs(), demo.background.runJobs()]);
    expect(await ok(claimNft(user, NFT.backer))).toEqual({ params: null, status: 'done' });
    expect(await user.read('/api/onboarding/status')).toMatchObject({
      has_passed_contract_eligibility: true,
      has_backer_attestation: true,
      has_builder_attestation: false,
    });

    await anvil().revert({ id });
    await demo.background.catchUp();
    expect([await relayStatus(user, NFT.backer), await tokensOf(user)]).toEqual(['pending', 0n]);
    await demo.background.runJobs();
    expect([await relayStatus(user, NFT.backer), await tokensOf(user)]).toEqual(['done', 1n]);
  });

  it('is not sent again when it was mined unnoticed, as before a crash', async () => {
    const user = await signIn(demo.url);
    await payForClaim(user, (await ok(claimNft(user, NFT.backer))).params);
    const sent = await anvil().getTransactionCount(operator());
    await demo.background.runJobs();
    expect([
      await relayStatus(user, NFT.backer),
      await anvil().getTransactionCount(operator()),
    ]).toEqual(['done', sent]);
  });

  it('can be asked for again after its relay was given up', async () => {
    const user = await signIn(demo.url);
    await ok(claimNft(user, NFT.backer));
    await outlastRetries();
    expect(await relayStatus(user, NFT.backer)).toBe('failed');
    await ok(claimNft(user, NFT.backer));
    await demo.background.runJobs();
    expect(await tokensOf(user)).toBe(1n);
  });

  it('is gas-free only while the day’s budget lasts', async () => {
    const { db } = demo.services;
    await advance(DAY);
    await db.update(contests).set({ gasFreeDailyClaims: 1 });
    onTestFinished(async () => void (await db.update(contests).set({ gasFreeDailyClaims: 500 })));
    const both = [await signIn(demo.url), await signIn(demo.url)];
    const isAvailable = async () => (await client(demo.url).read(CAMPAIGN)).gas_free_available;
    const replies = await Promise.all(both.map((user) => claimNft(user, NFT.backer)));
    expect([replies.map(({ status }) => status).sort(), await isAvailable()]).toEqual([
      [200, 429],
      false,
    ]);
    for (const user of both) await ok(claimNft(user, NFT.backer, false));
    await advance(DAY);
    expect(await isAvailable()).toBe(true);
  });

  it('needs, for a builder, a GitHub account of 30 days', async () => {
    const user = await signIn(demo.url);
    const refusal = async () => (await claimNft(user, NFT.builder)).body.detail[0];
    expect(await refusal()).toBe('Link your GitHub account first.');
    await linkGithub(user, 28);
    expect(await refusal()).toContain('It qualifies in 2 days.');
    await advance(2 * DAY);
    expect((await user.read(CAMPAIGN)).to_claim_nfts).toMatchObject([
      { kind: 'builder' },
      { kind: 'backer' },
    ]);
    await ok(claimNft(user, NFT.builder, false));
  });

  it('lets a GitHub account vouch for one wallet, also with a signature in hand', async () => {
    const [first, second] = [await signIn(demo.url), await signIn(demo.url)];
    const { login } = await linkGithub(first);
    const { params } = await ok(claimNft(first, NFT.builder, false));
    await unlink(first);
    await linkAgain(second, login);
    await ok(claimNft(second, NFT.builder));
    await payForClaim(first, params);
    await demo.background.runJobs();
    expect([await relayStatus(second, NFT.builder), await tokensOf(second)]).toEqual([
      'failed',
      0n,
    ]);
    expect((await claimNft(second, NFT.builder)).body.detail[0]).toContain(
      'already attested another wallet',
    );
  });
});

describe('the whitelist', () => {
  it('needs the Builder Attestation, and counts one that was mined a moment ago', async () => {
    const user = await signIn(demo.url);
    await linkGithub(user);
    await payForClaim(user, (await ok(claimNft(user, NFT.backer, false))).params);
    expect(await join(user)).toMatchObject({ status: 403, body: { detail: [NEEDS_ATTESTATION] } });
    await payForClaim(user, (await ok(claimNft(user, NFT.builder, false))).params);
    expect((await user.post('/api/whitelist', { contest_name: 'other' })).status).toBe(404);
    expect(await ok(join(user))).toMatchObject({
      has_joined_whitelist: true,
      address: user.address,
    });
  });

  it('needs the attested GitHub account to be the linked one', async () => {
    const user = await attestedBuilder();
    const { name } = (await user.read('/api/passport/social/connections/')).data[1];
    await unlink(user);
    expect((await join(user)).status).toBe(403);
    await linkGithub(user);
    expect((await join(user)).body.detail[0]).toContain('was issued for');
    await unlink(user);
    await linkAgain(user, name);
    await ok(join(user));
  });

  it('pays once and opens the pool for joins that race, and again after a reorg', async () => {
    const user = await attestedBuilder();
    const wallet = await walletOf(user);
    const state = async () => [
      await wallet.points(),
      await poolOf(POOL_KIND.builder, user.address),
    ];
    const id = await anvil().snapshot();
    await Promise.all([1, 2, 3].map(() => ok(join(user))));
    await demo.background.runJobs();
    expect(await state()).toEqual([100n * BP, { isOpen: true, weight: 1 }]);

    await anvil().revert({ id });
    await demo.background.catchUp();
    expect(await state()).toEqual([0n, { isOpen: false, weight: 0 }]);
    await demo.background.runJobs();
    expect(await state()).toEqual([100n * BP, { isOpen: true, weight: 1 }]);
  });

  it('pays and opens pools after an outage of any length, the pools in one transaction', async () => {
    const both = [await attestedBuilder(), await attestedBuilder()];
    for (const user of both) await ok(join(user));
    await outlastRetries();
    const sent = await anvil().getTransactionCount(operator());
    demo.wallClock.advance(10 * MINUTE);
    await demo.background.runJobs();
    expect(await anvil().getTransactionCount(operator())).toBe(sent + 1);
    await demo.background.sweep();
    await demo.background.runJobs();
    for (const user of both) {
      expect(await poolOf(POOL_KIND.builder, user.address)).toEqual({ isOpen: true, weight: 1 });
      expect(await (await walletOf(user)).points()).toBe(100n * BP);
    }
  });

  it('opens a submitted project’s pool, and carries a new index and a ban to the chain', async () => {
    const { db, wallClock } = demo.services;
    const { user, project, projectWallet } = await entrant();
    const read = () => user.read(`/api/projects/${project.project_name}`);
    expect(await read()).toMatchObject({ stakable: true, weight: 1 });

    await db.update(builders).set({ buildIndex: 41.6 }).where(eq(builders.userId, user.id));
    await db.update(projects).set({ banned: true }).where(eq(projects.id, project.id));
    await orderPoolSync(db, wallClock.now());
    await demo.background.runJobs();
    expect((await poolOf(POOL_KIND.builder, user.address)).weight).toBe(42);
    expect(await poolOf(POOL_KIND.project, projectWallet.address)).toEqual({
      isOpen: true,
      weight: 0,
    });
    expect(await read()).toMatchObject({ stakable: false, banned: true, project_apr: 0 });
  });

  it('closes with the contest, but answers those who are on it', async () => {
    const [member, late] = [await signInAsSample(demo.url, 'builder'), await attestedBuilder()];
    await advance(12 * WEEK);
    expect((await join(late)).body.detail).toEqual([CONTEST_ENDED]);
    expect((await claimNft(late, NFT.backer)).body.detail).toEqual([CONTEST_ENDED]);
    await ok(join(member));
  });
});
