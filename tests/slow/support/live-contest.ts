import { execFile } from 'node:child_process';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { type Address, type Hex, parseEther } from 'viem';
import { type PrivateKeyAccount, privateKeyToAccount } from 'viem/accounts';
import { afterEach, beforeAll, expect } from 'vitest';
import { pointsAbi } from '#domain/abi/points.ts';
import { BP } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import type { User } from '#tests/server/support/users.ts';
import { cleanUpAfterOrganisers, newOrganiser, type Organiser } from './organiser.ts';
import { query, useOutside } from './outside.ts';

/** Longer than a job's lease. */
export const PATIENTLY = { timeout: 1.5 * MINUTE, interval: 100 };

/** A real contest for this file, deployed and not yet served, on its own PostgreSQL and chain. */
export function useLiveContest() {
  const outside = useOutside();
  cleanUpAfterOrganisers();
  const contest = {
    outside,
    organiser: {} as Organiser,
    operator: {} as PrivateKeyAccount,
    databaseUrl: '',
    ask: (statement: string) => query(contest.databaseUrl, statement),
    /** How many transactions of the operator's have been mined. */
    sentCount: () => outside.chain.controls.getTransactionCount(contest.operator),

    /** Waits until the server says so and has no job left, then asks the chain itself. */
    async expectPaidOnce(...users: User[]) {
      for (const user of users) {
        const status = async () => (await user.read('/api/faucet/history')).status;
        await expect.poll(status, PATIENTLY).toBe('paid');
      }
      await expect.poll(() => contest.ask('table buildstake.jobs'), PATIENTLY).toEqual([]);
      for (const user of users) {
        const { points_contract } = await user.read('/api/contests/current');
        const { controls } = outside.chain;
        const points = await controls.readContract({
          address: points_contract.address as Address,
          abi: pointsAbi,
          functionName: 'balanceOf',
          args: [user.address],
        });
        expect([points, await controls.getBalance(user)]).toEqual([
          1000n * BP,
          parseEther('0.002'),
        ]);
        expect((await user.read('/api/staking/history')).total).toBe(1);
      }
    },

    /** Stops this file's PostgreSQL with no warning. Resolves to the function that starts it. */
    async crashDatabase() {
      const [{ data_directory: folder }] = await contest.ask('show data_directory');
      const [program = ''] = (await readFile(join(folder, 'postmaster.opts'), 'utf8')).split(' "');
      const { uid, gid } = await stat(folder);
      const control = (...args: string[]) =>
        promisify(execFile)(join(dirname(program), 'pg_ctl'), ['-D', folder, '--wait', ...args], {
          cwd: dirname(folder),
          uid,
          gid,
        });
      await control('--mode=immediate', 'stop');
      // Unlike `start`, this reuses the options that it ran with.
      return () => control('--log=log', 'restart');
    },
  };

  beforeAll(async () => {
    contest.databaseUrl = await outside.newDatabase();
    contest.organiser = await newOrganiser(outside, contest.databaseUrl);
    contest.operator = privateKeyToAccount((await contest.organiser.prepare()).privateKey as Hex);
    await contest.organiser.edit(({ faucet }) => Object.assign(faucet, { gas: 0.002 }));
    await contest.organiser.run(['deploy'], {}, 'yes\n');
  });
  afterEach(async () => {
    outside.chain.interfere = undefined;
    await outside.chain.controls.setAutomine(true);
  });
  return contest;
}

type LiveContest = ReturnType<typeof useLiveContest>;

/** Resolves once the server makes this call. Its answer waits for the function that it resolves to. */
export function holdCall({ outside }: LiveContest, method: string, when: 'before' | 'after') {
  return new Promise<() => void>((reached) => {
    outside.chain.interfere = async (call, forward) => {
      if (call.method !== method) return forward();
      outside.chain.interfere = undefined;
      const answer = when === 'after' ? await forward() : undefined;
      await new Promise<void>((release) => reached(release));
      return answer ?? forward();
    };
  });
}
