import { readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { type Address, createWalletClient, getAddress, http } from 'viem';
import { foundry } from 'viem/chains';
import { expect, it } from 'vitest';
import { pointsAbi } from '#domain/abi/points.ts';
import { BP } from '#domain/points/staking.ts';
import { signIn, type User } from '#tests/server/support/users.ts';
import { askFaucet, fund, walletOf } from '#tests/server/support/wallet.ts';
import { PATIENT, preparedContest, refusal } from './support/deployed.ts';
import { cleanUpAfterOrganisers, PASSWORD } from './support/organiser.ts';
import { useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

const KEYSTORE = 'operator.keystore.json';
const METRICS_TOKEN = 'a-token-for-the-metrics';
const SIGNED = ['operator', '--organiser-keystore', 'organiser.json'];
const WITH_PASSWORD = { BUILDSTAKE_ORGANISER_PASSWORD: PASSWORD };

const health = (user: User) => user.read('/api/admin/health');
const newOperatorIn = (output: string) =>
  /The new operator is (0x\w+)/.exec(output)?.[1] as Address;

it('serves without the keystore, and pays what waited once it is back', async () => {
  const { organiser, wallet, operator, serve } = await preparedContest(outside);
  await organiser.run(['deploy', '--yes']);
  await rename(organiser.path(KEYSTORE), organiser.path('copy.json'));
  expect(await organiser.attempt(['doctor'])).toEqual(refusal(1, 'Or run `buildstake operator`'));

  const { url, output } = await serve({ METRICS_TOKEN });
  const user = await signIn(url, wallet);
  expect(await health(user)).toMatchObject({
    has_operator_key: false,
    operator: operator.address,
    operator_named_by: wallet.address,
  });
  expect(output()).toMatch(/cannot be read.*Serving without the operator’s key/);
  const headers = { Authorization: `Bearer ${METRICS_TOKEN}` };
  const metrics = await (await fetch(`${url}/metrics`, { headers })).text();
  expect(metrics).toMatch(/chain_up 1\n.*operator_key 0\n.*operator_gas 9\./s);

  await askFaucet(user);
  await expect.poll(output, PATIENT).toContain('operator is away');
  await rename(organiser.path('copy.json'), organiser.path(KEYSTORE));
  await expect
    .poll(() => user.read('/api/faucet/history'), PATIENT)
    .toMatchObject({ status: 'paid' });
  expect(await health(user)).toMatchObject({ has_operator_key: true, failed_jobs: 0 });
});

it('replaces a lost key with the organiser’s keystore, and with no other', async () => {
  const { organiser, wallet, staking, serve } = await preparedContest(outside);
  await organiser.run(['deploy', '--yes']);
  expect(await organiser.attempt(SIGNED)).toEqual(refusal(2, 'Set BUILDSTAKE_ORGANISER_PASSWORD'));
  expect(await organiser.attempt(SIGNED, { BUILDSTAKE_ORGANISER_PASSWORD: 'other' })).toEqual(
    refusal(2, 'BUILDSTAKE_ORGANISER_PASSWORD is not the password'),
  );
  expect(
    await organiser.attempt(['operator', '--organiser-keystore', KEYSTORE], WITH_PASSWORD),
  ).toEqual(refusal(2, `Only ${wallet.address} can name an operator`));

  await rm(organiser.path(KEYSTORE));
  const next = newOperatorIn(await organiser.run(SIGNED, WITH_PASSWORD));
  expect(await (await staking()).read.operator()).toBe(next);
  expect((await stat(organiser.path(KEYSTORE))).mode & 0o777).toBe(0o600);
  await organiser.fund(next);
  expect(await organiser.run(['doctor'])).toMatch(/ok +Contracts/);
  const user = await signIn((await serve()).url);
  await fund(user);
  expect(await (await walletOf(user)).points()).toBe(1000n * BP);
});

it('waits for a wallet to name the new key, across a kill, while the server runs on', async () => {
  const { organiser, wallet, operator, deployment, serve } = await preparedContest(outside);
  await organiser.run(['deploy', '--yes']);
  const user = await signIn((await serve()).url, wallet);
  const command = organiser.start(['operator']);
  await expect.poll(command.output, PATIENT).toContain('Waiting for the contracts');
  const next = newOperatorIn((await command.signal('SIGKILL')).output);
  await organiser.fund(next);
  expect(await health(user)).toMatchObject({ has_operator_key: true, operator: operator.address });

  const transport = http(outside.chain.url);
  await createWalletClient({ account: wallet, chain: foundry, transport }).writeContract({
    address: (await deployment()).points,
    abi: pointsAbi,
    functionName: 'nameOperator',
    args: [next],
  });
  await expect
    .poll(() => health(user), PATIENT)
    .toMatchObject({ has_operator_key: false, operator: next });
  const replica = await organiser.serve({}, 0);
  expect((await replica.stop()).output).toContain(
    `The contracts take the key of ${next}, not of ${operator.address}`,
  );

  expect(newOperatorIn(await organiser.run(['operator']))).toBe(next);
  await expect.poll(() => health(user), PATIENT).toMatchObject({ has_operator_key: true });
  await fund(user);
  const retired = (await readdir(organiser.path('.'))).find((name) => name.includes('retired'));
  const { address } = JSON.parse(await readFile(organiser.path(String(retired)), 'utf8'));
  expect(getAddress(`0x${address}`)).toBe(operator.address);
});

it('never lets the operator’s own key be the one that replaces it', async () => {
  const { organiser, operator } = await preparedContest(outside);
  await organiser.edit((settings) => Object.assign(settings, { organisers: [operator.address] }));
  expect(await organiser.run(['deploy', '--yes'])).toContain('can never be replaced');
  expect(await organiser.attempt(['operator'])).toEqual(
    refusal(1, 'nobody can change their operator'),
  );
  expect(await organiser.run(['doctor'])).toMatch(/warn +Contracts.*\n.*nobody can change/);
});
