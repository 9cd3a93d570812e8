// A busy contest, on two replicas of the built server and one PostgreSQL.

import { setMaxListeners } from 'node:events';
import { setTimeout as rest } from 'node:timers/promises';
import { parseEther } from 'viem';
import { stakingAbi } from '#domain/abi/staking.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import { startPostgres } from '#scripts/setup/postgres.js';
import { type PublicNode, startPublicNode } from '#server/demo/stand-ins/node/public-node.ts';
import { systemClock } from '#server/platform/clock.ts';
import { client } from '#tests/server/support/client.ts';
import type { Person } from './crowd.ts';
import { arrive, keepTab, stake } from './crowd.ts';
import type { Figure } from './figure.ts';
import { median, ms } from './figure.ts';
import { execute, seed } from './lists/seed.ts';
import { deployContest } from './lists/site.ts';

const [TABS, STAKERS, BUILDERS] = [2000, 200, 500];
const EACH_SECOND = { writes: 50, stakes: 5, pages: 20 };
const [WARM_UP, WATCHED] = [15 * SECOND, 2 * MINUTE];

const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export async function measure(): Promise<Figure[]> {
  const { url: postgres, stop: stopPostgres } = await startPostgres();
  const stops: (() => unknown)[] = [stopPostgres];
  let node = {} as PublicNode;
  try {
    const { serve, anvil, operator } = await deployContest(postgres, stops, async (anvilUrl) => {
      node = await startPublicNode(anvilUrl, systemClock);
      node.conditions = { logRange: 0 };
      stops.push(node.stop);
      return node.url;
    });
    await anvil.removeBlockTimestampInterval();
    await anvil.setBalance({ address: operator, value: parseEther('10') });
    await seed(postgres, BUILDERS);
    // The contracts hold none of the generated stakes.
    await execute(postgres, 'delete from positions; update pools set total_staked = 0, weight = 0');
    const replicas = [await serve(postgres), await serve(postgres)];
    const visitor = client(replicas[0].url);
    const contest = await visitor.read('/api/contests/current');
    const directory = await visitor.directoryPath();
    const pools = (await visitor.read(`${directory}?page_size=100`)).data.map(
      ({ user_card }) => user_card.user_staking.address,
    );
    const staking = { address: contest.stake_contract.address, abi: stakingAbi, account: operator };
    await anvil.writeContract({
      ...staking,
      functionName: 'openPools',
      args: [0, pools, pools.map(() => 50)],
    });
    await node.mineEvery(450);

    const people: Person[] = [];
    while (people.length < TABS) {
      people.push(...(await Promise.all([...replicas, ...replicas].map(({ url }) => arrive(url)))));
      if (people.length !== STAKERS) continue;
      await Promise.all(
        people.map(({ post, account: { address } }) => post('/api/faucet/history', { address })),
      );
    }

    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    stops.push(() => closing.abort());
    const failures: unknown[] = [];
    const fail = (error: unknown) => closing.signal.aborted || failures.push(error);
    const onNews = (person: Person) => void person.read('/api/contests/current').catch(fail);
    for (const [place, person] of people.entries()) {
      await keepTab(
        person,
        { contest, pools, tabs: TABS, signal: closing.signal, fail, onNews },
        place,
      );
    }

    const posts = (await visitor.read('/api/posts/trending?page_size=100')).data;
    const lists = [directory, `${directory}?page=2`, '/api/submissions', '/api/posts/trending'];
    const took: Record<string, number[]> = { page: [], like: [], comment: [], stake: [] };
    /** By the clock, so that a slow server gets no fewer requests, and lateness counts against it. */
    async function keepDoing(
      rate: number,
      act: (turn: number) => [kind: string, Promise<unknown>],
    ) {
      const start = performance.now();
      const acts = [];
      for (let turn = 0; turn < (rate * (WARM_UP + WATCHED)) / SECOND; turn++) {
        const due = start + (turn * SECOND) / rate;
        if (due > performance.now()) await rest(due - performance.now());
        const [kind, done] = act(turn);
        acts.push(
          done.then(() => due - start >= WARM_UP && took[kind].push(performance.now() - due), fail),
        );
      }
      await Promise.all(acts);
    }
    async function write(turn: number, path: string, body?: object) {
      const reply = await people[turn % TABS].post(
        `/api/posts/${posts[(turn + Math.floor(turn / TABS)) % posts.length].id}/${path}`,
        body,
      );
      if (reply.status !== 200) throw new Error(JSON.stringify(reply.body));
    }
    const load = Promise.all([
      keepDoing(EACH_SECOND.writes, (turn) =>
        turn % 10
          ? ['like', write(turn, 'like')]
          : ['comment', write(turn, 'comments', { content: 'Well done.' })],
      ),
      keepDoing(EACH_SECOND.pages, (turn) => [
        'page',
        people[(turn * 7) % TABS].read(lists[turn % lists.length]),
      ]),
      keepDoing(EACH_SECOND.stakes, (turn) => [
        'stake',
        stake(people[turn % STAKERS], staking.address, pools[turn % pools.length]),
      ]),
    ]);
    await rest(WARM_UP);
    const before = node.calls.length;
    const resident: number[] = [];
    const sampler = setInterval(
      async () => resident.push(...(await Promise.all(replicas.map((one) => one.residentMb())))),
      2 * SECOND,
    );
    await rest(WATCHED);
    const calls = node.calls.length - before;
    clearInterval(sampler);
    await load;
    if (failures.length > 0) console.error(failures[0]);

    const peak = Math.max(...resident);
    return [
      ...Object.entries({ 'a list page': took.page, 'a like': took.like }).map(([name, times]) => ({
        name: `A busy contest: ${name}, 99th percentile`,
        value: ms(percentile(times, 0.99)),
        baseline: `median ${ms(median(times))} of ${times.length}`,
        target: '≤ 200 ms',
        holds: percentile(times, 0.99) <= 200,
      })),
      {
        name: 'Requests that failed',
        value: String(failures.length),
        baseline: '',
        target: '0',
        holds: failures.length === 0,
      },
      {
        name: 'Calls to the chain in two minutes',
        value: String(calls),
        baseline: `${took.stake.length} stakes`,
        target: 'none',
        holds: true,
      },
      {
        name: 'A replica’s resident memory, at its highest',
        value: `${Math.round(peak)} MB`,
        baseline: `${Math.round(resident[0])} MB at first`,
        target: '≤ 300 MB',
        holds: peak <= 300,
      },
    ];
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}
