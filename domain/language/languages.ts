/** Each but English has a catalogue in `server/contest/languages/locales/`. A name is written in its own language. */
export const LANGUAGES = { en: 'English', 'zh-CN': '简体中文', es: 'Español' } as const;

export type Language = keyof typeof LANGUAGES;

export const LANGUAGE_CODES = Object.keys(LANGUAGES) as Language[];

/** Holds the language that was chosen in the menu, for the server's HTML and mail. */
export const LANGUAGE_COOKIE = 'language';

export const cataloguePath = (language: string): string => `/languages/${language}.json`;

export interface Offer {
  default: Language;
  offered: Language[];
}

const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? '';

/** The first of `wanted` that is offered, in any region's form. */
export function pickLanguage(
  offer: Offer,
  wanted: readonly (string | null | undefined)[],
): Language {
  const matches = wanted.flatMap(
    (tag) => offer.offered.find((code) => tag && baseOf(code) === baseOf(tag)) ?? [],
  );
  return matches[0] ?? offer.default;
}

/** The console is in English. */
export const isConsole = (path: string): boolean => /^\/admin(\/|$)/.test(path);
