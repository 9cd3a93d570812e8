import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { splitLinks } from '#domain/links.ts';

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
});
