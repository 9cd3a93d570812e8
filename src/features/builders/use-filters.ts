import { useState } from 'react';
import { useUser } from '../../queries/session.tsx';
import { type Filters, NO_FILTERS } from './filters.ts';

/** Outlives the tab, so that coming back from a profile finds the same search. */
let last: { filters: Filters; owner?: string } = { filters: NO_FILTERS };

/** A visitor's filters carry into a sign-in; an account's end with it. */
export function useFilters(): [Filters, (filters: Filters) => void] {
  const viewer = useUser()?.id;
  const [{ filters, owner }, setChosen] = useState(last);
  function choose(next: Filters): void {
    last = { filters: next, owner: viewer };
    setChosen(last);
  }
  return [!owner || owner === viewer ? filters : NO_FILTERS, choose];
}
