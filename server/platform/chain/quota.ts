import { MINUTE, SECOND } from '#domain/time.ts';

export const QUOTA_WINDOW = 5 * MINUTE;

/**
 * How much of the quota may be spent before each kind of work gives way. The operator, and the
 * indexer while it keeps up, never do.
 */
export const SHARE = {
  /** Past this, old callers wait, and an indexer that is far behind slows down. */
  backlog: 0.5,
  reads: 0.8,
  transactions: 0.95,
};

interface Meter {
  count(): void;
  /** The calls of the last window. */
  total(): number;
}

export function createMeter(now: () => number): Meter {
  const bySecond = new Map<number, number>();
  let total = 0;

  function forget(): void {
    for (const [second, calls] of bySecond) {
      if ((second + 1) * SECOND > now() - QUOTA_WINDOW) return;
      bySecond.delete(second);
      total -= calls;
    }
  }

  return {
    count() {
      forget();
      const second = Math.floor(now() / SECOND);
      bySecond.set(second, (bySecond.get(second) ?? 0) + 1);
      total++;
    },
    total() {
      forget();
      return total;
    },
  };
}
