import type { Scheduler } from './scheduler.ts';
import type { Tab } from './tab.ts';

interface Claim {
  tab: Tab;
  grant(): void;
}

/** `navigator.locks`, where being granted a lock is a step. */
export function newLocks(scheduler: Scheduler) {
  /** The first in each line holds the lock. */
  const lines = new Map<string, Claim[]>();

  function setLine(name: string, line: Claim[]) {
    const holder = lines.get(name)?.[0];
    lines.set(name, line);
    if (line[0] && line[0] !== holder) scheduler.add({ tab: line[0].tab, run: line[0].grant });
  }

  function leave(name: string, leaves: (claim: Claim) => boolean) {
    const staying = (lines.get(name) ?? []).filter((claim) => !leaves(claim));
    setLine(name, staying);
  }

  return {
    async request(name: string, ...rest) {
      const work = rest.at(-1);
      const line = lines.get(name) ?? [];
      if (rest[0].ifAvailable && line.length > 0) return work(null);
      const claim = { tab: scheduler.current } as Claim;
      await new Promise<void>((grant) => setLine(name, [...line, Object.assign(claim, { grant })]));
      try {
        return await work({ name });
      } finally {
        leave(name, (other) => other === claim);
      }
    },
    releaseAll(tab: Tab) {
      for (const name of lines.keys()) leave(name, (claim) => claim.tab === tab);
    },
  };
}
