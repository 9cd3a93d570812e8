const queues = new Map<string, Promise<unknown>>();

/** Runs one at a time across tabs and the worker; without Web Locks, within this tab. */
export async function withLock<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
  const locks = globalThis.navigator?.locks;
  if (locks) return locks.request(name, work);
  const turn = (queues.get(name) ?? Promise.resolve()).then(work, work);
  queues.set(name, turn);
  try {
    return await turn;
  } finally {
    if (queues.get(name) === turn) queues.delete(name);
  }
}

/** Does nothing if someone else holds the lock. */
export async function withLockIfFree(name: string, work: () => Promise<void>): Promise<void> {
  const locks = globalThis.navigator?.locks;
  if (locks) await locks.request(name, { ifAvailable: true }, (lock) => lock && work());
  else if (!queues.has(name)) await withLock(name, work);
}

export async function isLocked(name: string): Promise<boolean> {
  const state = await globalThis.navigator?.locks?.query();
  return queues.has(name) || !!state?.held?.some((lock) => lock.name === name);
}
