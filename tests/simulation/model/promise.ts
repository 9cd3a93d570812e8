import { isDeepStrictEqual } from 'node:util';

export class BrokenPromise extends Error {}

export function ensure(holds: unknown, promise: string, about: unknown): asserts holds {
  if (!holds) throw new BrokenPromise(`${promise}: ${JSON.stringify(about)}`);
}

export function ensureSame(found: unknown, expected: unknown, promise: string) {
  ensure(isDeepStrictEqual(found, expected), promise, { found, expected });
}
