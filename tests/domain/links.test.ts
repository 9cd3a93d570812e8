import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitLinks } from '#domain/links.ts';
import cases from '#tests/cases/typed-text.json';

const linksIn = (text: string) => splitLinks(text).flatMap((part) => (part.href ? part.text : []));

describe('links', () => {
  it.each(cases.links_in_text)('in $input: $why', ({ input, links }) => {
    expect(splitLinks(input).flatMap(({ href }) => href ?? [])).toEqual(links);
  });

  it.each(['-Demo', '--our', 'ではv1.2', 'на', 'של', '+more', '&co', '=', '·', '™', ';x'])(
    'end their host before %j',
    (rest) => {
      expect(linksIn(`https://example.org${rest}`)).toEqual(['https://example.org']);
    },
  );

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
    '(LINK)and',
    'LINK(beta version)',
    '__LINK__',
    '~~LINK~~',
    '„LINK“',
    '‹LINK›',
    'LINK،ثم',
    'LINK։',
    'LINK።',
    'LINK…more',
    'LINK→next',
    'LINK❤',
    'LINK1\ufe0f\u20e3',
    'LINK\ufe0f',
    'LINK🇵🇹',
    '|LINK|',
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
    'https://пример.рф/путь',
    'https://www.例え.example',
    'https://xn--e1afmkfd.xn--p1ai',
    'https://my_app.tide-watch.example',
    'https://1.2.3.4.example',
    'http://10.0.0.1:3000/a',
    'http://[::1]:3000/a',
    'http://my-machine:3000',
    'https://example.org/tide_',
    'https://example.org/@1.5,2.5,3z?family=A|B',
    'https://example.org/compare/a...b',
    'https://example.org/wiki/Michelson–Morley',
    'https://example.org/2020/https://example.com/?next=https://example.net',
  ])('keep all of %s', (link) => {
    expect(linksIn(`(${link}).`)).toEqual([link]);
  });

  it.each([
    '看https://example.org和https://example.com了解',
    'https://example.org에서 https://example.comです',
    '[https://example.org](https://example.com)',
    'https://example.orghttps://example.com',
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
    'https://1.5',
    'https://bank.example@elsewhere.example',
  ])('do not include %s', (text) => {
    expect(splitLinks(text)).toEqual([{ text, at: 0 }]);
  });

  // Quadratic work on these outlasts the test's time limit many times over.
  it.each(['a', 'a.', 'a-.', '.1', '(', '了.', 'https://'])(
    'are found in a long run of %j',
    (run) => {
      const text = `https://${run.repeat(100_000)} https://example.org`;
      expect(linksIn(text).at(-1)).toBe('https://example.org');
    },
  );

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
});
