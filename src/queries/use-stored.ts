import { useLiveQuery } from 'dexie-react-hooks';
import type { Store } from '../store/database.ts';
import { useSession } from './session.tsx';

/** A live read of the viewer's store. It never returns what was read for another key or viewer. */
export function useStored<Value>(
  key: string,
  read: (store: Store) => Promise<Value>,
): Value | undefined {
  const store = useSession()?.store;
  const result = useLiveQuery(
    async () => store && { store, key, value: await read(store) },
    [store, key],
  );
  return result && result.store === store && result.key === key ? result.value : undefined;
}
