import type { InfoPage } from '../contest/brand.ts';
import { INFO_PAGE_NAMES } from '../contest/brand.ts';
import { PAGE_TEXT_KEYS } from '../contest/page-texts.ts';
import type { Language, Offer } from './languages.ts';

export const pageKey = (page: InfoPage): string => `${page}_page`;

/** What an organiser can give per language. `names` holds lines of `name = translation`. */
export const SHORT_TEXT_KEYS = [
  ...PAGE_TEXT_KEYS.filter((key) => !key.startsWith('prize_')),
  'names',
];
export const LONG_TEXT_KEYS = INFO_PAGE_NAMES.map(pageKey);

/** One language's settings, as a form edits them. */
export function editableOf(
  all: Offer & { texts: Partial<Record<Language, Record<string, string>>> },
  code: Language,
): { state: 'default' | 'offered' | 'hidden' } {
  const texts = [...SHORT_TEXT_KEYS, ...LONG_TEXT_KEYS].map((key) => [
    key,
    all.texts[code]?.[key] ?? '',
  ]);
  const state =
    all.default === code ? 'default' : all.offered.includes(code) ? 'offered' : 'hidden';
  return { ...Object.fromEntries(texts), state };
}
