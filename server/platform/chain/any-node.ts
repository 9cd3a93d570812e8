import { setTimeout as delay } from 'node:timers/promises';
import { BaseError, createPublicClient, type PublicClient, RpcRequestError } from 'viem';
import type { Connection } from './connect.ts';
import { transportTo } from './endpoints.ts';
import { pausesFor } from './lag.ts';
import { isChainOutage, UnservedError } from './outage.ts';

export type Request = PublicClient['request'];

export function saysPruned(error: unknown): boolean {
  const cause = error instanceof BaseError && error.walk((e) => e instanceof RpcRequestError);
  if (!(cause instanceof RpcRequestError)) return false;
  return [4444, -32701].includes(cause.code) || /prun/i.test(cause.details);
}

/**
 * The first answer of any endpoint that is not null. Behind one address are several machines, some
 * behind, so all are asked again after each pause. Throws `UnservedError` if none has it.
 */
export async function fromAnyNode<Answer>(
  chain: Connection,
  what: string,
  read: (request: Request) => Promise<Answer>,
  pauses = pausesFor(chain),
): Promise<NonNullable<Answer>> {
  const failures: unknown[] = [];
  for (const endpoint of chain.endpoints) {
    try {
      const answer = await read(createPublicClient({ transport: transportTo(endpoint) }).request);
      if (answer) return answer;
    } catch (error) {
      failures.push(error);
    }
  }
  const isEveryone = (holds: (error: unknown) => boolean): boolean =>
    failures.length > 0 && failures.filter(holds).length === chain.endpoints.length;
  if (isEveryone(isChainOutage)) throw failures[0];
  if (isEveryone(saysPruned)) throw new UnservedError(what, 'pruned', failures[0]);
  const [pause, ...later] = pauses;
  if (pause === undefined) {
    const why = failures.some(isChainOutage) ? 'unsure' : 'absent';
    throw new UnservedError(what, why, failures[0]);
  }
  await delay(pause);
  return fromAnyNode(chain, what, read, later);
}
