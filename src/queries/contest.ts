import { createContext, use, useMemo } from 'react';
import type { Contest } from '#domain/api/types.ts';
import { type PageTexts, readPageTexts } from '#domain/contest/page-texts.ts';
import type { Language } from '#domain/language/languages.ts';
import { currentCatalogue } from '#domain/language/t.ts';

export const ContestContext = createContext<Contest | null>(null);

export function useContest(): Contest {
  const contest = use(ContestContext);
  if (!contest) throw new Error('useContest() was called before the contest had loaded.');
  return contest;
}

/** What the organiser has translated into the page's language. */
export function ownTexts({ languages }: Contest): Record<string, string> {
  return languages?.texts[currentCatalogue().language as Language] ?? {};
}

export function localPageTexts(contest: Contest): PageTexts {
  return { ...readPageTexts(contest), ...ownTexts(contest) };
}

export function usePageTexts(): PageTexts {
  const contest = useContest();
  return useMemo(() => localPageTexts(contest), [contest]);
}
