import { describe, expect, it } from 'vitest';
import { isWithin, lengthOf, tidyText, tidyTitle } from '#domain/text/text.ts';
import cases from '#tests/cases/typed-text.json';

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

  it.each(cases.blank)('empties what shows nothing: $why', ({ input }) => {
    expect(tidyText(` ${input}\n${input}`)).toBe('');
    expect(tidyText(`a${`\n${input} `.repeat(300)}\nb`)).toBe('a\n\n\nb');
  });

  it.each(['\n', '\r\n', '\r', '\u2028', '\u2029', '\t\u00a0\n'])('shortens a run of %j', (gap) => {
    expect(tidyText(`a\n${gap.repeat(100_000)}b`)).toBe('a\n\n\nb');
  });

  it.each(['a\n\n\n  b', '👩🏽‍💻 ❤\ufe0f', 'علی\u200cرضا', '.'])('leaves %j as it is', (text) => {
    expect(tidyText(text)).toBe(text);
  });

  it('puts a title on one line', () => {
    expect(tidyTitle(' One \r\n\n two  three ')).toBe('One two  three');
  });
});
