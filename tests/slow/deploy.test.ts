import { createWalletClient, getContractAddress, http } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { foundry } from 'viem/chains';
import { afterEach, expect, it } from 'vitest';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { cleanUpAfterOrganisers, newOrganiser, type Organiser } from './support/organiser.ts';
import { outage, query, useOutside } from './support/outside.ts';

const outside = useOutside();
cleanUpAfterOrganisers();

const SEND = 'eth_sendRawTransaction';

afterEach(async () => {
  outside.chain.interfere = undefined;
  await outside.chain.controls.setAutomine(true);
});

async function prepared(...flags: string[]) {
  const databaseUrl = await outside.newDatabase();
  const organiser = await newOrganiser(outside, databaseUrl);
  const operator = await organiser.prepare(...flags);
  const { controls } = outside.chain;
  return {
    organiser,
    operator,
    sent: () => controls.getTransactionCount({ address: operator.address, blockTag: 'pending' }),
    async funded() {
      const [{ deployment }] = await query(databaseUrl, 'select * from buildstake.contests');
      const { points, staking } = deployment;
      const budget = { address: staking, abi: stakingAbi, functionName: 'budget' } as const;
      const held = { address: points, abi: pointsAbi, functionName: 'balanceOf' } as const;
      expect(await controls.readContract({ ...held, args: [staking] })).toBe(
        await controls.readContract(budget),
      );
      return deployment;
    },
  };
}

/** Runs `deploy`, and kills it just before or just after the node gets its next `method`. */
async function killAt(organiser: Organiser, when: 'before' | 'after', method: string) {
  const command = organiser.start(['deploy', '--yes']);
  outside.chain.interfere = async (call, forward) => {
    if (call.method !== method) return forward();
    if (when === 'after') await forward();
    await command.signal('SIGKILL');
    return outage(call, forward);
  };
  const { code, output } = await command.ended;
  outside.chain.interfere = undefined;
  expect(code, output).toBeNull();
}

it('shows the cost and the warnings, and sends nothing unless told to', async () => {
  const { organiser, operator, sent } = await prepared();
  await organiser.edit(({ rewards }) => Object.assign(rewards, { weekly_budget: 1000 }));
  for (const answer of ['', 'n\n']) {
    const { code, output } = await organiser.attempt(['deploy'], {}, answer);
    expect(code).toBe(1);
    expect(output).toMatch(
      /6 transactions.*Missions: Expected to cost.*Warning: community_weekly.*Nothing was sent/s,
    );
    expect(output).toMatch(/Rewards begin +at once.*key can never be replaced/s);
  }
  await outside.chain.controls.setBalance({ address: operator.address, value: 1n });
  expect(await organiser.attempt(['deploy', '--yes'])).toEqual({
    code: 1,
    output: expect.stringContaining('The operator cannot pay'),
  });
  expect(await sent()).toBe(0);
});

it('refuses an end that has passed', async () => {
  const { organiser, sent } = await prepared('--starts', '2020-01-01');
  expect(await organiser.attempt(['deploy', '--yes'])).toEqual({
    code: 2,
    output: expect.stringContaining('ends_at has passed'),
  });
  expect(await sent()).toBe(0);
});

it('deploys once when started twice, for a little under the gas that it quotes', async () => {
  const { organiser, sent, funded } = await prepared();
  const { controls } = outside.chain;
  const first = (await controls.getBlockNumber()) + 1n;
  const outputs = await Promise.all([1, 2].map(() => organiser.run(['deploy', '--yes'])));
  expect(outputs.filter((output) => output.includes('Already deployed'))).toHaveLength(1);
  expect([await sent(), (await funded()).firstBlock]).toEqual([6, Number(first)]);

  let used = 0;
  for (let blockNumber = first; blockNumber < first + 6n; blockNumber++) {
    used += Number((await controls.getBlock({ blockNumber })).gasUsed);
  }
  const quoted = Number(/([\d,]+) gas at/.exec(outputs.join())?.[1]?.replaceAll(',', ''));
  expect(used).toBeLessThan(quoted);
  expect(used).toBeGreaterThan(quoted * 0.75);
});

it('survives kill -9 on either side of every send', { timeout: 4 * MINUTE }, async () => {
  const { organiser, sent, funded } = await prepared();
  for (let step = 0; step < 6; step++) {
    await killAt(organiser, 'before', SEND);
    expect(await sent()).toBe(step);
    await killAt(organiser, 'after', SEND);
  }
  expect((await organiser.attempt(['serve'])).output).toContain('was interrupted');
  await killAt(organiser, 'after', 'eth_call');
  expect(await organiser.run(['deploy', '--yes'])).toContain('Resuming');
  expect(await sent()).toBe(6);
  await funded();
});

it('resumes only with the key that began', async () => {
  const { organiser, operator } = await prepared();
  await killAt(organiser, 'after', SEND);
  const other = await organiser.placeKey();
  expect(await organiser.attempt(['deploy', '--yes'])).toEqual({
    code: 2,
    output: expect.stringContaining(
      `keystore must hold the key of ${operator.address}, not of ${other.address}`,
    ),
  });
});

it('waits for a transaction that an earlier run left unmined', async () => {
  const { organiser, sent, funded } = await prepared();
  const { controls } = outside.chain;
  await controls.setAutomine(false);
  await killAt(organiser, 'after', SEND);
  outside.chain.interfere = async ({ method }, forward) => {
    const reply = await forward();
    if (method === SEND) await controls.mine({ blocks: 1 });
    return reply;
  };
  await organiser.run(['deploy', '--yes']);
  expect(await sent()).toBe(6);
  await funded();
});

it('does not take another contract at its nonce for its own', async () => {
  const { organiser, operator, funded } = await prepared();
  await killAt(organiser, 'before', SEND);
  const account = privateKeyToAccount(operator.privateKey);
  const wallet = createWalletClient({
    account,
    chain: foundry,
    transport: http(outside.chain.url),
  });
  const hash = await wallet.deployContract({ abi: [], bytecode: DEMO_CONTRACT_BYTECODE });
  await outside.chain.controls.waitForTransactionReceipt({ hash, pollingInterval: 20 });

  await organiser.run(['deploy', '--yes']);
  expect((await funded()).points).toBe(getContractAddress({ from: account.address, nonce: 1n }));
});
