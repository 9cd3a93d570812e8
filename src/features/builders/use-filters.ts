import { useState } from 'react';
import { useUser } from '#src/queries/session.tsx';
import { type Filters, NO_FILTERS } from './filters.ts';

/** Outlives the tab, so that coming back from a profile finds the same search. */
let last: { filters: Filters; owner?: string } = { filters: NO_FILTERS };

/** A visitor's filters carry into a sign-in; an account's end with it. */
export function useFilters(): [Filters, (change: Partial<Filters>) => void] {
  const viewer = useUser()?.id;
  const [chosen, setChosen] = useState(last);
  const viewersOf = ({ filters, owner }: typeof last): Filters =>
    !owner || owner === viewer ? filters : NO_FILTERS;
  function choose(change: Partial<Filters>): void {
    last = { filters: { ...viewersOf(last), ...change }, owner: viewer };
    setChosen(last);
  }
  return [viewersOf(chosen), choose];
}
