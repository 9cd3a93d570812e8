import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import {
  asyncScheduler,
  map,
  merge,
  NEVER,
  type Observable,
  Subject,
  startWith,
  subscribeOn,
  throttle,
} from 'rxjs';
import { outdated$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import { useSession } from './session.tsx';

export interface Loader {
  /** The first load for this key has not ended yet. */
  loading: boolean;
  /** From the latest load, if it failed. */
  error: unknown;
  retry(): void;
}

/**
 * Fills the store from the network: at once, and again on `again$` or when all is outdated.
 * Loads take turns, so an older reply cannot land after a newer one. A null key loads nothing.
 */
export function useLoader(
  key: string | null,
  load: (store: Store, isRepeat: boolean) => Promise<unknown>,
  again$: Observable<unknown> = NEVER,
): Loader {
  const store = useSession()?.store;
  const [retry$] = useState(() => new Subject<void>());
  const [ended, setEnded] = useState<{ store: Store; key: string; error: unknown }>();
  const run = useEffectEvent(load);

  useEffect(() => {
    if (!store || key === null) return;
    let current = true;
    const end = (error: unknown): void => {
      if (current) setEnded({ store, key, error });
    };
    const loads = merge(outdated$, again$, retry$)
      .pipe(
        map(() => true),
        startWith(false),
        throttle((isRepeat) => run(store, isRepeat).then(() => end(null), end), { trailing: true }),
        // In a task of its own, as a screen may start a dozen loads at once.
        subscribeOn(asyncScheduler),
      )
      .subscribe();
    return () => {
      current = false;
      loads.unsubscribe();
    };
  }, [store, key, again$, retry$]);

  const mine = ended?.store === store && ended?.key === key ? ended : undefined;
  const retry = useCallback(() => {
    setEnded(undefined);
    retry$.next();
  }, [retry$]);
  return { loading: !mine, error: mine?.error ?? null, retry };
}
