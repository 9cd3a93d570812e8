import { readFileSync } from 'node:fs';
import { compileMessage } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import type { Language } from '#domain/language/languages.ts';
import type { Catalogue } from '#domain/language/t.ts';
import { ENGLISH, keyOf } from '#domain/language/t.ts';

const compiled = new Map<Language, Catalogue>([['en', ENGLISH]]);

export function readPo(language: Language): PO {
  // The build copies this folder beside the bundle, so the same relative path holds there.
  return PO.parse(readFileSync(new URL(`./locales/${language}.po`, import.meta.url), 'utf8'));
}

export function catalogueOf(language: Language): Catalogue {
  const known = compiled.get(language);
  if (known) return known;
  const { headers, items } = readPo(language);
  const messages = items.flatMap(({ msgid, msgctxt, msgstr: [text] }) =>
    text ? [[keyOf(msgid, msgctxt), compileMessage(text)]] : [],
  );
  const direction = headers['X-Direction'] === 'rtl' ? 'rtl' : 'ltr';
  compiled.set(language, { language, direction, messages: Object.fromEntries(messages) });
  return catalogueOf(language);
}
