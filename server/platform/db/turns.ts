import type { Database } from './database.ts';

/** Within this process, work of one name runs one at a time, in order of arrival. */
export function takeTurns(): Database['exclusively'] {
  const lastInLine = new Map<string, Promise<unknown>>();
  return (name, work) => {
    const result = (lastInLine.get(name) ?? Promise.resolve()).then(work);
    const leave = (): void => {
      if (lastInLine.get(name) === turn) lastInLine.delete(name);
    };
    const turn = result.then(leave, leave);
    lastInLine.set(name, turn);
    return result;
  };
}
