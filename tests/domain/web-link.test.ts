import { expect, test } from 'vitest';
import { parseWebLink } from '#domain/text/web-link.ts';
import cases from '#tests/cases/typed-text.json';

test.each(cases.link_fields)('$input: $why', ({ input, accept }) => {
  expect(accept).toContain(parseWebLink(input));
});

test.each([
  ['youtu.be/abc?t=3', 'https://youtu.be/abc?t=3'],
  [' <HTTP://Example.org:8080/v> ', 'http://example.org:8080/v'],
  ['example.org:8080/v', 'https://example.org:8080/v'],
  ['10.0.0.1:3000', 'https://10.0.0.1:3000/'],
  ['пример.рф', 'https://xn--e1afmkfd.xn--p1ai/'],
  ['docs.rs', 'https://docs.rs/'],
  ['https://demo.zip', 'https://demo.zip/'],
  ['https://tide.intranet', 'https://tide.intranet/'],
  ['(example.org/wiki/Tide_(sea)).', 'https://example.org/wiki/Tide_(sea)'],
  ['**„example.org/a“**', 'https://example.org/a'],
  ['![Demo](https://example.org/a "Title")', 'https://example.org/a'],
  ['\u2066example.org/a\u00adb\u2069\u3164؟', 'https://example.org/ab'],
  ['example.org/ی\u200cر', `https://example.org/${encodeURI('ی\u200cر')}`],
  ['example.org/x²', 'https://example.org/x%C2%B2'],
  ['example.org/?next=https://example.com', 'https://example.org/?next=https://example.com'],
])('the link in %j is %s, and stays so when it is saved again', (text, link) => {
  expect([parseWebLink(text), parseWebLink(link)]).toEqual([link, link]);
});

test.each([
  'javascript:alert(1.2)',
  'https://bank.example@elsewhere.example',
  'ann@example.org',
  '@tide.watch',
  'my video',
  'video',
  'demo.mp4',
  'https://demo.mp4',
  'demo.mov',
  'pitch.pdf',
  'README.md',
  'coming.soon',
  'v1.2',
  'https://1.5',
  '0x7f.1',
  'a..example.org',
  'https://example.org/a,https://example.com/b',
  '\u200b',
])('%j is no link', (text) => expect(parseWebLink(text)).toBeNull());
