import { createContext, use, useMemo } from 'react';
import type { Contest } from '#domain/api/types.ts';
import { type PageTexts, readPageTexts } from '#domain/contest/page-texts.ts';

export const ContestContext = createContext<Contest | null>(null);

export function useContest(): Contest {
  const contest = use(ContestContext);
  if (!contest) throw new Error('useContest() was called before the contest had loaded.');
  return contest;
}

export function usePageTexts(): PageTexts {
  const contest = useContest();
  return useMemo(() => readPageTexts(contest), [contest]);
}
