import { lazy } from 'react';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { offerOf } from '#src/actions/session/language/use-language.ts';
import { useContest } from '#src/queries/contest.ts';

const LanguageDialog = lazy(() => import('#src/actions/session/language/language-dialog.tsx'));

/** Opens it. Null if there is nothing to choose. */
export function useLanguageMenu(): (() => void) | null {
  const { open } = useDialogs();
  return offerOf(useContest()).offered.length > 1 ? () => open(LanguageDialog, {}) : null;
}
