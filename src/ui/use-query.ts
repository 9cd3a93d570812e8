import { useMemo } from 'react';
import { useLocationProperty } from 'wouter/use-browser-location';

/** The address's parameters, which hold each search, sort and filter. `setQuery` changes them. */
export function useQuery(): URLSearchParams {
  const search = useLocationProperty(
    () => location.search,
    () => '',
  );
  return useMemo(() => new URLSearchParams(search), [search]);
}
