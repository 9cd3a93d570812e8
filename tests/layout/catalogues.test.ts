import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { parseSync, Visitor } from 'vite';
import { describe, expect, test } from 'vitest';
import { LANGUAGE_CODES } from '#domain/language/languages.ts';
import { keyOf } from '#domain/language/t.ts';
import { extractMessages, sourceFiles } from '#scripts/messages/extract.ts';
import { readPo } from '#server/contest/languages/catalogues.ts';

const messages = extractMessages();

/** The values that a message shows, and those that only choose a plural. */
function placeholdersOf(text: string) {
  const [shown, choosing] = [new Set(text.match(/<\/?\w+>/g)), new Set<string>()];
  const walk = (tokens, plural?: string) => {
    for (const token of tokens) {
      if (token === '#' && plural) shown.add(plural);
      if (typeof token === 'string') continue;
      const [name, type, { offset: _, ...forms } = {}] = token;
      (type === 'plural' ? choosing : shown).add(name);
      if (type === 'plural') for (const form of Object.values(forms)) walk(form, name);
    }
  };
  walk(compileMessageOrThrow(text));
  return { shown: [...shown].sort(), choosing: [...choosing] };
}

test('each call passes the values that its message names', () => {
  const lacking = [...messages.values()].filter(({ id, calls }) => {
    const names = placeholdersOf(id).shown.map((name) => name.replace(/[<>/]/g, ''));
    return calls.some(
      (given) => !given.includes('') && names.some((name) => !given.includes(name)),
    );
  });
  expect(lacking.map(({ id }) => id)).toEqual([]);
});

describe.each(LANGUAGE_CODES.filter((code) => code !== 'en'))('the catalogue for %s', (code) => {
  const items = new Map(readPo(code).items.map((item) => [keyOf(item.msgid, item.msgctxt), item]));

  test('has each message, and no other: run `npm run messages` and translate', () => {
    expect([...messages.keys()].filter((key) => !items.get(key)?.msgstr[0])).toEqual([]);
    expect([...items.keys()].filter((key) => !messages.has(key))).toEqual([]);
  });

  test('keeps each placeholder and tag', () => {
    for (const { msgid, msgstr } of items.values()) {
      const [english, translated] = [msgid, msgstr[0]].map(placeholdersOf);
      expect(translated.shown, msgid).toEqual(english.shown);
      // A notification about people is also given their `count`.
      const known = [
        ...english.shown,
        ...english.choosing,
        ...(english.shown.includes('who') ? ['count'] : []),
      ];
      expect(known, msgid).toEqual(expect.arrayContaining(translated.choosing));
    }
  });
});

const pageFiles = sourceFiles('src').filter((file) => !file.startsWith('src/inspect/'));

test('outside the console, no markup holds a word that skips the catalogue', () => {
  const SAME_EVERYWHERE = /\b(BP|APR|Solana)\b|^https:.*|^[X-]+$/g;
  const found: string[] = [];
  for (const file of pageFiles.filter((one) => !one.includes('/admin/'))) {
    const note = (text) =>
      /[a-z]{2}/i.test(text.replace(SAME_EVERYWHERE, '')) && found.push(`${file}: ${text.trim()}`);
    new Visitor({
      JSXText: ({ value }) => void note(value),
      JSXAttribute({ name, value }) {
        const isRead =
          /^(aria-label|label|title|text|placeholder|alt|hint|description|unit|action)$/.test(
            name.name,
          );
        if (isRead && value?.type === 'Literal') note(value.value);
      },
    }).visit(parseSync(file, readFileSync(file, 'utf8')).program);
  }
  expect(found).toEqual([]);
});

test('no style names left or right', () => {
  const physical =
    /[\s"'`:]-?(?:(?:[mp][lr]|left|right)-[\d[a]|(?:text|float)-(?:left|right)|(?:border|rounded)-[tb]?[lr]\b)/;
  expect(pageFiles.filter((file) => physical.test(readFileSync(file, 'utf8')))).toEqual([]);
});
