import { onTestFinished } from 'vitest';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { createApp } from '#server/app.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import { type Conditions, startPublicNode } from '#server/demo/stand-ins/node/public-node.ts';
import { users } from '#server/people/profiles/tables.ts';
import { connect } from '#server/platform/chain/connect.ts';
import { systemClock } from '#server/platform/clock.ts';
import type { Services } from '#server/platform/services.ts';
import { payouts } from '#server/points/payouts/tables.ts';
import { pools, positions } from '#server/points/staking/tables.ts';
import { client } from './client.ts';
import type { useOwnDemo } from './own-demo.ts';
import type { User } from './users.ts';
import { chainControls } from './wallet.ts';

type Demo = ReturnType<typeof useOwnDemo>;

/** A second app over the demo's database, which reaches its chain only through a public node. */
export async function behindPublicNode(
  demo: Demo,
  conditions: Conditions,
  { pollInterval = 100, quota = 10_000 } = {},
) {
  const node = await startPublicNode(demo.chainUrl, systemClock);
  node.conditions = conditions;
  const { network, operator, deployment } = demo.services.chain;
  const settings = { network, rpcUrls: [node.url], pollInterval, quota };
  const chain = { ...connect(settings, operator?.account), deployment };
  const services: Services = { ...demo.services, chain };
  const app = createApp(services, { distFolder: 'no-page' });
  onTestFinished(() => app.stop().then(node.stop));
  const answer = async (request: Request) => app.answer(request);
  const callsOf = (method: string) => node.calls.filter((call) => call.method === method);
  const rpc = async (method: string, ...params: unknown[]) =>
    (await client(demo.url, undefined, answer).post('/api/json-rpc/31337', { method, params }))
      .body;
  const as = (user: User): User => ({ ...user, ...client(demo.url, user.token, answer) });
  return { node, services, ...app.background, callsOf, rpc, as };
}

/** Every stake, weight, grant and attestation, as the database has it and as anvil itself does. */
export async function mirrorAndChain({ services: { db, chain }, chainUrl }: Demo) {
  const anvil = chainControls(chainUrl);
  const { staking, points, attestation } = chain.deployment;
  const logs = (address, abi, eventName) =>
    anvil.getContractEvents({ address, abi, eventName, fromBlock: 0n });
  const read = (functionName, args) =>
    anvil.readContract({ address: staking, abi: stakingAbi, functionName, args });
  const lines = (rows: unknown[][]) => rows.map((row) => row.join(' ')).sort();

  const poolRows = await db.select().from(pools);
  const people = (await db.select().from(users)).flatMap(({ address }) => address ?? []);
  const mirror = {
    pools: lines(poolRows.map((pool) => [pool.address, pool.totalStaked, pool.weight])),
    stakes: lines(
      (await db.select().from(positions))
        .filter(({ amount }) => amount !== 0n)
        .map(({ account, kind, target, amount }) => [account, kind, target, amount]),
    ),
    grants: lines(
      (await db.select().from(payouts))
        .filter(({ status }) => status === 'paid')
        .map(({ id, recipient, amount }) => [id, recipient, amount]),
    ),
    attested: lines(
      (await db.select().from(attestations)).map((row) => [row.holder, row.kind, row.subject]),
    ),
  };
  const held = await Promise.all(people.map((account) => read('holdingsOf', [account])));
  const states = await Promise.all(
    poolRows.map((pool) => read('poolOf', [pool.kind, pool.address])),
  );
  const onChain = {
    pools: lines(states.map(([, staked, weight], at) => [poolRows[at].address, staked, weight])),
    stakes: lines(
      held.flatMap((all, at) => all.map((one) => [people[at], one.kind, one.target, one.amount])),
    ),
    grants: lines(
      (await logs(points, pointsAbi, 'Granted')).map(({ args }) => [args.id, args.to, args.amount]),
    ),
    attested: lines(
      (await logs(attestation, attestationAbi, 'Attested')).map(({ args }) => [
        args.to,
        args.kind,
        args.subject,
      ]),
    ),
  };
  return { mirror, onChain };
}
