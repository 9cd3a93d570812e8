import { chanceFrom } from './chance.ts';
import { holdTransactions } from './disk.ts';
import type { World } from './world.ts';

function replace(holder: object, name: string, value: unknown) {
  const before = Object.getOwnPropertyDescriptor(holder, name);
  Object.defineProperty(holder, name, { value, configurable: true });
  return () =>
    before ? Object.defineProperty(holder, name, before) : Reflect.deleteProperty(holder, name);
}

/** Puts the globals that the store uses under the seed. Returns a way to put them back. */
export function installBrowser({ scheduler, locks, seed }: World) {
  // Ids break ties in eviction, so they have to repeat as well.
  const ids = chanceFrom(~seed);
  const random = crypto.getRandomValues.bind(crypto);
  const undoings = [
    holdTransactions(scheduler),
    replace(globalThis, 'navigator', { locks }),
    replace(crypto, 'getRandomValues', (bytes: Uint8Array) =>
      scheduler.current ? bytes.map(() => ids.below(256)) : random(bytes),
    ),
  ];
  return () => {
    for (const undo of undoings) undo();
  };
}
