// The fixture is the creation code of release 0.1.0, which contests that are under way still run.
import {
  type Address,
  createWalletClient,
  getContract,
  type Hex,
  http,
  type LocalAccount,
  parseAbi,
  publicActions,
} from 'viem';
import { foundry } from 'viem/chains';
import { expect, it } from 'vitest';
import { getterAbi } from '#domain/abi/getter.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { BP } from '#domain/points/staking.ts';
import { contests } from '#server/contest/contests/tables.ts';
import { applySettings, columnsOf } from '#server/operations/deployment/apply-settings.ts';
import { emissionTermsOf } from '#server/operations/deployment/emission-terms.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { readSettings } from '#server/operations/settings/read-settings.ts';
import { inSeconds } from '#server/platform/chain/deploy.ts';
import released from '#tests/fixtures/released/contracts-0.1.0.json' with { type: 'json' };
import { signIn } from '#tests/server/support/users.ts';
import { fund, untilIndexed, walletOf } from '#tests/server/support/wallet.ts';
import { PATIENT, preparedContest, refusal } from './support/deployed.ts';
import { cleanUpAfterOrganisers } from './support/organiser.ts';
import { openDatabase, useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

function walletFor(account: LocalAccount) {
  const transport = http(outside.chain.url);
  return createWalletClient({
    account,
    chain: foundry,
    transport,
    pollingInterval: 20,
    cacheTime: 0,
  }).extend(publicActions);
}

/** Leaves the chain and the database as that release's `deploy` did, at its end or one step short. */
async function releasedContest(isFinished: boolean) {
  const contest = await preparedContest(outside, '--ends', '2099-01-01');
  const settings = await readSettings(contest.organiser.path('buildstake.json'));
  const { rate, cap, endsAt } = emissionTermsOf(settings);
  const wallet = walletFor(contest.operator);
  const operator = contest.operator.address;
  const firstBlock = Number(await wallet.getBlockNumber()) + 1;

  async function create(name: keyof typeof released, types: string, args: unknown[]) {
    const abi = parseAbi([`constructor(${types})`] as string[]);
    const hash = await wallet.deployContract({ abi, bytecode: released[name] as Hex, args });
    return (await wallet.waitForTransactionReceipt({ hash })).contractAddress as Address;
  }
  const points = await create('Points', 'address', [operator]);
  const attestation = await create('Attestation', 'address', [operator]);
  const terms = [points, operator, rate, cap, inSeconds(endsAt)];
  const staking = await create('Staking', 'address, address, uint256, uint256, uint256', terms);
  const builderGetter = await create('Getter', 'address, uint8', [staking, 0]);
  const projectGetter = await create('Getter', 'address, uint8', [staking, 1]);

  const { db, close } = await openDatabase(contest.databaseUrl);
  const nonces = { points: 0, attestation: 1, staking: 2, builderGetter: 3, projectGetter: 4 };
  await db.insert(deployments).values({ chainId: foundry.id, operator, firstBlock, nonces });
  if (isFinished) {
    const bind = { abi: pointsAbi, functionName: 'bindStaking', args: [staking] } as const;
    await wallet.waitForTransactionReceipt({
      hash: await wallet.writeContract({ address: points, ...bind }),
    });
    const deployment = { points, attestation, staking, builderGetter, projectGetter, firstBlock };
    const fixed = { deployment, emissionRate: rate, emissionCap: cap, endedAt: endsAt };
    await db.insert(contests).values({ ...columnsOf(settings), content: '{}', ...fixed });
    await db.update(deployments).set({ endsAt });
    await applySettings(db, settings, 0);
  }
  await close();
  return contest;
}

it('serves them: people draw, stake, and without the key still unstake and claim', async () => {
  const { wallet, operator, deployment, serve } = await releasedContest(true);
  const { staking: address } = await deployment();
  const pool = { functionName: 'openPools', args: [0, [wallet.address], [50]] } as const;
  await walletFor(operator).writeContract({ address, abi: stakingAbi, ...pool });
  const first = await serve();
  const user = await signIn(first.url, wallet);
  await fund(user);
  const scout = await walletOf(user);
  await untilIndexed(user, await scout.stake(wallet.address, 1000n * BP));
  await first.stop();

  const keyless = await serve({ BUILDSTAKE_KEYSTORE_PASSWORD: undefined });
  expect(await user.read('/api/admin/health')).toMatchObject({
    operator: operator.address,
    has_operator_key: false,
    operator_named_by: null,
  });
  await outside.chain.controls.increaseTime({ seconds: 10 });
  await scout.unstake(wallet.address, 1000n * BP);
  await untilIndexed(user, await scout.claim());
  expect(await scout.points()).toBeGreaterThan(1000n * BP);
  await keyless.stop();

  await serve();
  await user.post('/api/admin/end', {
    confirmation: (await user.read('/api/contests/current')).name,
  });
  const end = async () => (await user.read('/api/contests/current')).ended_at;
  await expect.poll(end, PATIENT).not.toContain('2099-');
  expect(await scout.staking.read.ended()).toBe(true);
});

it('says what they cannot do', async () => {
  const { organiser } = await releasedContest(true);
  expect(await organiser.run(['doctor'])).toMatch(
    /warn +Contracts.*\n.*cannot change their operator.*end cannot move later.*since the deployment/,
  );
  expect(await organiser.attempt(['operator'])).toEqual(refusal(1, 'cannot change their operator'));
  await organiser.edit((settings) => Object.assign(settings, { ends_at: '2099-02-01' }));
  expect(await organiser.attempt(['serve'])).toEqual(
    refusal(2, 'keep their end. Put 2099-01-01T00:00:00Z back'),
  );
});

it('builds on none of them when it resumes a deployment that they began', async () => {
  const { organiser, operator, deployment } = await releasedContest(false);
  await organiser.run(['deploy', '--yes']);
  const { controls: client } = outside.chain;
  expect(await client.getTransactionCount(operator)).toBe(5 + 6);
  const { builderGetter: address, staking } = await deployment();
  expect(await getContract({ address, abi: getterAbi, client }).read.staking()).toBe(staking);
});
