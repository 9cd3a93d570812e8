import { useEffect } from 'react';
import { useLocation } from 'wouter';
import type { Contest } from '#domain/api/types.ts';
import type { Language, Offer } from '#domain/language/languages.ts';
import { isConsole, LANGUAGE_COOKIE, LANGUAGES, pickLanguage } from '#domain/language/languages.ts';
import { currentCatalogue } from '#domain/language/t.ts';
import { useContest } from '#src/queries/contest.ts';
import { useSession } from '#src/queries/session.tsx';
import { loadPage } from '#src/ui/navigation.ts';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { useIsDialogOpen } from '../../basic/dialogs.tsx';

// A page has one language from its start, which `index.html` loads: the server's choice or, in the
// worker's shell, the one that was last wanted here. Another takes a reload.

/** Chosen in the menu, on this device or by the account. */
const CHOICE = 'language';
const RELOADED_FOR = 'reloaded_for';
const YEAR = 365 * 24 * 60 * 60;

export function offerOf({ languages }: Contest): Offer {
  // A newer server may offer one that this page cannot name.
  return languages
    ? { ...languages, offered: languages.offered.filter((code) => code in LANGUAGES) }
    : { default: 'en', offered: ['en'] };
}

export function rememberChoice(language: string): void {
  remember(CHOICE, language);
  remember('shown_language', language);
  // biome-ignore lint/suspicious/noDocumentCookie: Safari has no cookie store
  document.cookie = `${LANGUAGE_COOKIE}=${language}; path=/; max-age=${YEAR}; samesite=lax`;
}

/** Only once for a language, in case it cannot be had. */
function reloadFor(language: string | null): void {
  try {
    if (sessionStorage.getItem(RELOADED_FOR) === String(language)) return;
    sessionStorage.setItem(RELOADED_FOR, String(language));
    if (language) setTimeout(() => loadPage());
  } catch {
    // Storage is refused, so the server's choice stands.
  }
}

/** `wanted` is null until the session is known. */
export function useWantedLanguage(): { wanted: Language | null; choice: string | null } {
  const session = useSession();
  const offer = offerOf(useContest());
  const here = useRemembered(CHOICE);
  const choice = (session?.user?.is_language_chosen && session.user.language) || here;
  return { wanted: session && pickLanguage(offer, [choice, ...navigator.languages]), choice };
}

/** Keeps the page in the language that is wanted. */
export function useLanguage(): void {
  const { wanted, choice } = useWantedLanguage();
  const inConsole = isConsole(useLocation()[0]);
  const isBusy = useIsDialogOpen();

  useEffect(() => {
    if (!wanted) return;
    if (choice) rememberChoice(choice);
    remember('shown_language', wanted);
    const due = inConsole ? 'en' : wanted;
    if (due === currentCatalogue().language) reloadFor(null);
    else if (!isBusy) reloadFor(due);
  }, [wanted, choice, inConsole, isBusy]);
}
