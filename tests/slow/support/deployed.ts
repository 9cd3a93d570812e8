import { type Address, getContract } from 'viem';
import { privateKeyToAccount } from 'viem/accounts';
import { expect, onTestFinished } from 'vitest';
import { stakingAbi } from '#domain/abi/staking.ts';
import { newOrganiser } from './organiser.ts';
import { type Outside, query } from './outside.ts';

/** For `expect.poll`: after an outage, a job pauses for ten seconds. */
export const PATIENT = { timeout: 30_000 };

export const refusal = (code: number, words: string) => ({
  code,
  output: expect.stringContaining(words),
});

/** A contest for one test, whose organiser has gas and their key in `organiser.json`. */
export async function preparedContest(outside: Outside, ...flags: string[]) {
  const databaseUrl = await outside.newDatabase();
  const organiser = await newOrganiser(outside, databaseUrl);
  const wallet = privateKeyToAccount((await organiser.placeKey('organiser.json')).privateKey);
  await organiser.fund(wallet.address);
  const { privateKey } = await organiser.prepare('--organiser', wallet.address, ...flags);

  async function deployment(): Promise<Record<'points' | 'staking' | 'builderGetter', Address>> {
    return (await query(databaseUrl, 'select deployment from buildstake.contests'))[0].deployment;
  }

  return {
    ...{ organiser, wallet, databaseUrl, deployment },
    operator: privateKeyToAccount(privateKey),
    async staking() {
      const address = (await deployment()).staking;
      return getContract({ address, abi: stakingAbi, client: outside.chain.controls });
    },
    async serve(env?: Parameters<typeof organiser.serve>[0]) {
      const server = await organiser.serve(env);
      onTestFinished(async () => void (await server.stop()));
      return server;
    },
  };
}
