import type { Language, Offer } from '#domain/language/languages.ts';
import { isConsole, LANGUAGE_CODES, pickLanguage } from '#domain/language/languages.ts';
import { localeOf } from '#domain/language/t.ts';
import { languagesAsked } from '#server/contest/languages/asked.ts';
import { catalogueOf } from '#server/contest/languages/catalogues.ts';
import { readLanguages } from '#server/contest/languages/settings.ts';
import { shareReads } from '#server/contest/lists/share-reads.ts';
import type { ApiContext } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';

export interface Reader {
  language: Language;
  locale: string;
}

export function readerFinder(services: Services): (c: ApiContext) => Promise<Reader> {
  const share = shareReads<Offer>(services);
  return async (c) =>
    readerOf(c, await share('', () => readLanguages(services.db)).catch(() => undefined));
}

/** Without the organiser's offer, as when the database is down, every language is offered. */
export function readerOf(
  c: ApiContext,
  offer: Offer = { default: 'en', offered: LANGUAGE_CODES },
): Reader {
  const tags = isConsole(c.req.path) ? undefined : languagesAsked(c);
  const language = tags ? pickLanguage(offer, tags) : 'en';
  return { language, locale: localeOf({ language, tags }) };
}

/** `data-locale` tells `index.html` that the server has chosen. */
export function addLanguage(shell: string, { language, locale }: Reader): string {
  const { direction } = catalogueOf(language);
  return shell.replace(
    ' lang="en"',
    ` lang="${language}" dir="${direction}" data-locale="${locale}"`,
  );
}
