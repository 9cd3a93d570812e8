import { use, useSyncExternalStore } from 'react';
import { interval, merge, share } from 'rxjs';
import { SECOND } from '#domain/time.ts';
import { SeedContext } from './seed.ts';
import { clockOffset$, serverNow } from './server.ts';

const tick$ = merge(interval(SECOND), clockOffset$).pipe(share());

function subscribe(onTick: () => void): () => void {
  const ticks = tick$.subscribe(onTick);
  return () => ticks.unsubscribe();
}

/** Something worked out from the contest's time. The component renders only when it changes. */
export function useFromNow<Value extends string | boolean | null>(
  compute: (now: number) => Value,
): Value {
  const seed = use(SeedContext);
  return useSyncExternalStore(
    subscribe,
    () => compute(serverNow()),
    () => compute(seed?.renderedAt ?? 0),
  );
}
