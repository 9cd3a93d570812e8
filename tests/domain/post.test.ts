import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  embedsOf,
  isWithin,
  lengthOf,
  postIdOf,
  postSlug,
  splitLinks,
  tidyText,
  tidyTitle,
} from '../../domain/post.ts';

const ID = '05b00cee-2cb3-4055-b928-663e9b1be0f4';
const linksIn = (text: string) => splitLinks(text).flatMap((part) => (part.href ? part.text : []));

describe('links', () => {
  it.each([
    'See LINK.',
    'LINK, then',
    'Really LINK?!',
    '(LINK)',
    '(see LINK).',
    '[LINK]',
    '{LINK}',
    '<LINK>',
    '"LINK"',
    "'LINK'",
    '“LINK”',
    '«LINK»',
    '`LINK`',
    '**LINK**',
    '[docs](LINK)',
    'LINK—and more',
    'LINK…',
    'LINK🎉',
    'LINK\u00a0next',
    'LINK\u200b',
    'first\nLINK\nlast',
    '详情：LINK。欢迎',
    '（LINK）',
  ])('end where a reader would end them in %j', (text) => {
    for (const link of ['https://example.org', 'http://example.org:8080/a/b?c=1&d=%20#e']) {
      expect(linksIn(text.replace('LINK', link))).toEqual([link]);
    }
  });

  it.each([
    'https://example.org/wiki/Tide_(disambiguation)',
    'https://example.org/?ids[]=1&ids[]',
    'https://example.org/@ann',
    'https://example.org/wiki/潮汐',
    'https://bücher.example/',
    'https://例え.example',
    'HTTPS://EXAMPLE.ORG/A',
  ])('keep all of %s', (link) => {
    expect(linksIn(`(${link}).`)).toEqual([link]);
  });

  it.each([
    '看https://example.org和https://example.com了解',
    'https://example.org에서 https://example.comです',
    '[https://example.org](https://example.com)',
  ])('are both found in %s', (text) => {
    expect(linksIn(text)).toEqual(['https://example.org', 'https://example.com']);
  });

  it.each([
    'javascript:alert(1)',
    'data:text/html,<b>',
    'ftp://example.org',
    'example.org',
    'https://',
    'https://...',
    'https://bank.example@elsewhere.example',
  ])('do not include %s', (text) => {
    expect(splitLinks(text)).toEqual([{ text, at: 0 }]);
  });

  it('split any text without loss, and lead only to the web', () => {
    const piece = fc.oneof(
      fc.constantFrom('https://', 'a.org', '(', ')', '.', ' ', '@', '了'),
      fc.string({ unit: 'binary' }),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const text = pieces.join('');
        const parts = splitLinks(text);
        expect(parts.map((part) => part.text).join('')).toBe(text);
        for (const part of parts) {
          expect(text.startsWith(part.text, part.at)).toBe(true);
          if (part.href) expect(part.href).toMatch(/^https?:\/\//);
        }
      }),
    );
  });

  it('become at most three embeds, each once', () => {
    const text =
      'https://a.example https://A.example/ https://b.example https://c.example https://d.example';
    expect(embedsOf(text)).toEqual(
      ['a', 'b', 'c'].map((host) => ({ url: `https://${host}.example/` })),
    );
  });
});

describe('length', () => {
  it.each(['a', '潮', 'e\u0301', '😀', '🇵🇹', '👩🏽‍💻', '👨‍👩‍👧‍👦'])(
    'counts %s as one, however often',
    (one) => {
      expect(lengthOf(one)).toBe(1);
      for (const lead of ['', 'x', 'xx', 'xxx'])
        expect(lengthOf(lead + one.repeat(700))).toBe(lead.length + 700);
      expect([isWithin(one.repeat(200), 200), isWithin(one.repeat(201), 200)]).toEqual([
        true,
        false,
      ]);
    },
  );

  it('does not let a pile of accents pass as one letter', () => {
    expect(lengthOf(`a${'\u0301'.repeat(1599)}`)).toBe(100);
  });

  // Quadratic work on these outlasts the test's time limit many times over.
  it('is found for the largest text that a request can carry', () => {
    expect(lengthOf('a'.repeat(250_000))).toBe(250_000);
    expect(tidyTitle(`a${' '.repeat(250_000)}a`)).toHaveLength(250_002);
  });
});

describe('tidying', () => {
  it('unifies line ends and drops control characters', () => {
    expect(tidyText('\ufeff a\r\nb\rc\u0007\td\ud800 \n')).toBe('a\nb\nc\td\ufffd');
  });

  it('puts a title on one line', () => {
    expect(tidyTitle(' One \r\n\n two  three ')).toBe('One two  three');
  });
});

it.each([
  ['Hello, World!', 'hello-world-'],
  ['Crème brûlée ２', 'creme-brulee-2-'],
  ['one two three four five six seven', 'one-two-three-four-five-six-'],
  ['../a?b#c', 'a-b-c-'],
  ['潮汐 🎉', ''],
  ['', ''],
])('the slug of %j is %j and the id', (title, words) => {
  expect(postSlug(title, ID)).toBe(words + ID);
  expect(postIdOf(postSlug(title, ID).toUpperCase())).toBe(ID);
});
