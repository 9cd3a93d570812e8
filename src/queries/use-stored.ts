import { useLiveQuery } from 'dexie-react-hooks';
import type { Store } from '../store/database.ts';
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
  const result = useLiveQuery(
    async () => store && { store, key, value: await read(store) },
    [store, key, variant],
  );
  return result && result.store === store && result.key === key ? result.value : undefined;
}
