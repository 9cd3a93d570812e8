import { useEffect } from 'react';
import { timer } from 'rxjs';
import { MINUTE, SECOND } from '#domain/time.ts';
import { evict } from '#src/store/cache/evict.ts';
import { compact } from '#src/store/log/compact.ts';
import { useSession } from './session.tsx';

/** Keeps the store bounded: soon after the page opens, and then every few minutes. */
export function useUpkeep(): void {
  const store = useSession()?.store;
  useEffect(() => {
    if (!store) return;
    const rounds = timer(10 * SECOND, 5 * MINUTE).subscribe(() => {
      Promise.all([compact(store), evict(store)]).catch(console.warn);
    });
    return () => rounds.unsubscribe();
  }, [store]);
}
