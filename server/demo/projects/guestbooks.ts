import { type Address, encodeFunctionData, getContractAddress } from 'viem';
import { DEMO_CONTRACT_BYTECODE } from '#domain/abi/demo-bytecode.ts';
import { guestbookAbi } from '#domain/abi/guestbook.ts';
import { chance } from '../chance.ts';
import type { Call } from '../mine-together.ts';
import type { Plan } from '../plan.ts';

type Project = Plan['builders'][number]['projects'][number];

/** The projects that have a contract, with its number of callers in each of the last rounds. */
const CALLERS: Record<string, number[]> = {
  wagebrook: [3, 6, 11, 12, 13],
  'spare-key': [2, 3, 4, 4],
  saltmarsh: [4, 5, 6],
  roundpot: [3, 4],
  clubpurse: [2],
  'tinker-duel': [2, 3],
  lanternfall: [3, 5],
  // Only the ring calls it.
  'slowpost-chess': [],
};

/** Each is the first thing that its project's wallet sends. */
export function guestbooksOf({ builders }: Plan): { project: Project; address: Address }[] {
  return builders
    .flatMap(({ projects }) => projects)
    .filter(({ name }) => name in CALLERS)
    .map((project) => ({
      project,
      address: getContractAddress({ from: project.account.address, nonce: 0n }),
    }));
}

export function deployments(plan: Plan): Call[] {
  return guestbooksOf(plan).map(({ project }) => ({
    from: project.account,
    data: DEMO_CONTRACT_BYTECODE,
  }));
}

/** Some scouts sign, and in the last round so does the project itself, which counts for nothing. */
export function visits(plan: Plan, round: number): Call[] {
  const data = encodeFunctionData({ abi: guestbookAbi, functionName: 'sign', args: ['Hello!'] });
  const fromEnd = round - plan.rounds.length;
  return guestbooksOf(plan).flatMap(({ project, address: to }) => {
    const keenness = (username: string): number =>
      chance(username, project.name) + chance(username, project.name, round) / 2;
    const guests = plan.scouts
      .toSorted((a, b) => keenness(b.username) - keenness(a.username))
      .slice(0, CALLERS[project.name]?.at(fromEnd) ?? 0);
    const senders = fromEnd === -1 ? [...guests, project] : guests;
    return senders.map(({ account: from }) => ({ from, to, data, gas: 60_000n }));
  });
}
