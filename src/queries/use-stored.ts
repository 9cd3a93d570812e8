import { useLiveQuery } from 'dexie-react-hooks';
import isEqual from 'fast-deep-equal';
import { useRef } from 'react';
import type { Store } from '#src/store/database/database.ts';
import { useSession } from './session.tsx';

/**
 * A live read of the viewer's store. It never returns what was read for another key or viewer.
 * A change of `variant` reads again too, but the last result stays up meanwhile.
 */
export function useStored<Value>(
  key: string,
  read: (store: Store) => Promise<Value>,
  variant?: unknown,
): Value | undefined {
  const store = useSession()?.store;
  const last = useRef<{ store: Store; key: string; value: Value }>(undefined);
  const result = useLiveQuery(async () => {
    if (!store) return undefined;
    const value = await read(store);
    // Most refreshes change nothing, and the same result renders nothing.
    const held = last.current;
    if (held?.store === store && held.key === key && isEqual(held.value, value)) return held;
    last.current = { store, key, value };
    return last.current;
  }, [store, key, variant]);
  return result && result.store === store && result.key === key ? result.value : undefined;
}
