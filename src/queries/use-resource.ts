import type { Observable } from 'rxjs';
import type { Resource } from '#src/store/cache/resources.ts';
import { api } from './server.ts';
import { type Loader, useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

/** What the cache holds, kept fresh from the server. Null asks for nothing. */
export function useResource<Value>(
  resource: Resource<Value> | null,
  again$?: Observable<unknown>,
): Loader & { value: Value | undefined } {
  const key = resource?.key ?? null;
  const value = useStored(key ?? '', async (store) => resource?.read(store));
  return { ...useLoader(key, async (store) => resource?.load(store, api), again$), value };
}
