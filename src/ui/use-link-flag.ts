import { useEffect, useEffectEvent } from 'react';
import { setQuery } from './navigation.ts';
import { useQuery } from './use-query.ts';

/** Acts once on a query parameter, and takes it out of the address, with any that belong to it. */
export function useLinkFlag(
  names: [flag: string, ...others: string[]] | null,
  act: (value: string, query: URLSearchParams) => void,
): void {
  const query = useQuery();
  const value = names && query.get(names[0]);
  const follow = useEffectEvent((given: string) => {
    setQuery(Object.fromEntries((names ?? []).map((name) => [name, ''])));
    act(given, query);
  });
  useEffect(() => {
    if (value) follow(value);
  }, [value]);
}
