import { expect, test } from 'vitest';
import { searchTerms, searchTextOf } from '#domain/building/builder-search.ts';
import cases from '#tests/cases/typed-text.json';

function isFound(nickname: string, search: string): boolean {
  const text = searchTextOf({ nickname, username: '' });
  const { words } = searchTerms(search);
  return words.length > 0 && words.every((word) => text.includes(word));
}

test.each([
  ...cases.search,
  { name: 'defi tips', finds: '#DeFi ＃tips' },
  { name: 'C#', finds: '#c#' },
  { name: 'فاطمة', finds: 'فاطمه' },
  { name: 'آمنة', finds: 'امنہ' },
  { name: 'علی', finds: 'علي' },
  { name: 'مؤمن', finds: 'مومن' },
  { name: 'ﻣﺤﻤﺪ', finds: 'محمد' },
  { name: 'تیم ۴۲', finds: '٤٢ 42' },
  { name: 'ג׳ורג׳', finds: "ג'ורג" },
  { name: 'בן־דוד', finds: 'בן-דוד' },
  { name: 'אברהם', finds: 'אברהמ' },
  { name: 'O´Neill', finds: 'o‘neill' },
  { name: 'Ti\u00adde', finds: 'tide\u3164' },
])('$name is found by $finds', ({ name, finds }) => expect(isFound(name, finds)).toBe(true));

test.each([
  ['Cobol', 'c#'],
  ['Cobol', '#'],
  ['がく', 'かく'],
  ['किरण', 'करण'],
  ['حسن', 'حسين'],
])('%s is another word than %s', (name, search) => expect(isFound(name, search)).toBe(false));

test('an address is found with what copying adds to it', () => {
  const address = `0x${'ab'.repeat(20)}`;
  expect(searchTerms(`\u200e${address}\u200b`)).toEqual({ words: [], addresses: [address] });
});
