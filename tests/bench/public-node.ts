// An opening day and a busy hour, with default settings, behind the stand-in for a public node.

import { setMaxListeners } from 'node:events';
import { setTimeout as rest } from 'node:timers/promises';
import { parseEther } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { startPostgres } from '#scripts/setup/postgres.js';
import { type PublicNode, startPublicNode } from '#server/demo/stand-ins/node/public-node.ts';
import { systemClock } from '#server/platform/clock.ts';
import { client } from '#tests/server/support/client.ts';
import { newAccount } from '#tests/server/support/users.ts';
import type { Person } from './crowd.ts';
import { arrive, keepTab, stake } from './crowd.ts';
import type { Figure } from './figure.ts';
import { deployContest } from './lists/site.ts';

const [ARRIVALS, TABS, QUOTA] = [200, 1000, 10_000];
const [WARM_UP, WATCHED] = [15 * SECOND, MINUTE];
const POOLS = Array.from({ length: 100 }, () => newAccount().address);

export async function measure(): Promise<Figure[]> {
  const { url: postgres, stop: stopPostgres } = await startPostgres();
  const stops: (() => unknown)[] = [stopPostgres];
  let node = {} as PublicNode;
  try {
    const { serve, anvil, operator } = await deployContest(postgres, stops, async (anvilUrl) => {
      node = await startPublicNode(anvilUrl, systemClock);
      node.conditions = { logRange: 0, quota: { calls: QUOTA } };
      stops.push(node.stop);
      return node.url;
    });
    await anvil.removeBlockTimestampInterval();
    await anvil.setBalance({ address: operator, value: parseEther('10') });
    const { url } = await serve(postgres, { RATE_LIMIT_FACTOR: '', LOG_LEVEL: 'warn' });
    const contest = await client(url).read('/api/contests/current');
    const staking = { address: contest.stake_contract.address, abi: stakingAbi, account: operator };
    const args = [0, POOLS, POOLS.map(() => 50)] as const;
    await anvil.writeContract({ ...staking, functionName: 'openPools', args });
    await node.mineEvery(SECOND);

    const people = await Promise.all(Array.from({ length: ARRIVALS }, () => arrive(url)));
    const fromBlock = await anvil.getBlockNumber({ cacheTime: 0 });
    const draw = ({ post, account: { address } }: Person) =>
      post('/api/faucet/history', { address });
    await Promise.all(people.map(draw));
    while ((await anvil.getBlockNumber({ cacheTime: 0 })) < fromBlock + 20n) await rest(SECOND);
    const grants = await anvil.getContractEvents({
      address: contest.points_contract.address,
      abi: pointsAbi,
      eventName: 'Granted',
      fromBlock,
      toBlock: fromBlock + 20n,
    });
    const balances = await Promise.all(
      grants.map(({ args }) => anvil.getBalance({ address: args.to })),
    );
    const paid = balances.filter(Boolean).length;
    const signedIn = people.filter(({ isIn }) => isIn).length;

    await node.mineEvery(250);
    while (people.length < TABS) people.push(await arrive(url));
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    stops.push(() => closing.abort());
    const failures: unknown[] = [];
    const fail = (error: unknown) => closing.signal.aborted || failures.push(error);
    for (const [place, person] of people.entries()) {
      await keepTab(
        person,
        { contest, pools: POOLS, tabs: TABS, signal: closing.signal, fail },
        place,
      );
    }
    let stakes = 0;
    const staker = setInterval(() => {
      stakes++;
      stake(people[stakes], staking.address, POOLS[stakes % POOLS.length]).catch(fail);
    }, SECOND);
    await rest(WARM_UP);
    const before = node.calls.length;
    await rest(WATCHED);
    clearInterval(staker);
    const calls = node.calls.slice(before);
    const perQuota = (calls.length * 5 * MINUTE) / WATCHED;
    for (const method of new Set(calls.map((call) => call.method))) {
      console.error(`  ${method}: ${calls.filter((call) => call.method === method).length}`);
    }
    if (failures.length > 0) console.error(failures[0]);

    return [
      {
        name: `${ARRIVALS} sign-ins at once from one address`,
        value: `${signedIn} get in`,
        baseline: '',
        target: 'all',
        holds: signedIn === ARRIVALS,
      },
      {
        name: `${ARRIVALS} draws at once, 20 one-second blocks later`,
        value: `${paid} have BP and gas; the last after ${(grants.at(-1)?.blockNumber ?? 0n) - fromBlock} blocks`,
        baseline: '',
        target: 'all',
        holds: paid === ARRIVALS,
      },
      {
        name: `Node calls in five minutes: ${TABS} tabs, a stake a second, 250 ms blocks`,
        value: `${perQuota}; ${failures.length} requests of pages failed`,
        baseline: `A quota of ${QUOTA}`,
        target: 'under half',
        holds: perQuota < QUOTA / 2 && failures.length === 0,
      },
    ];
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
