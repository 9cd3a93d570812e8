import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amountAsTyped, parseAmount } from '#domain/amount.ts';
import { parseShare } from '#domain/points/share.ts';
import { BP } from '#domain/points/staking.ts';
import { formatExactAmount } from '#domain/text/display.ts';
import cases from '#tests/cases/amounts.json';

const LOCALES = ['en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'ar-EG', 'fa-IR', 'bn-BD', 'pt-BR'];
const amounts = fc.bigInt({ min: 0n, max: 10n ** 30n });
const seeded = { seed: 1, numRuns: 300 };

test.each(cases)('"$input" in $locale: $why', ({ input, locale, wei }) => {
  const expected = wei === null ? { error: expect.any(String) } : { wei: BigInt(wei) };
  expect(parseAmount(input, locale)).toEqual(expected);
});

test.each([
  ['１２．５', 'ja-JP', 12_500n],
  ['12。5', 'zh-CN', 12_500n],
  ['١٢٫٥', 'ar-EG', 12_500n],
  ['1’000.5', 'de-CH', 1_000_500n],
  ['1\u202f000,5\u00a0bp', 'fr-FR', 1_000_500n],
  ['1,00,000', 'en-IN', 100_000_000n],
  ['1,000.50', 'de-DE', 1_000_500n],
  ['1.000', 'de-DE', 1_000_000n],
  ['1.000', 'fr-FR', 1000n],
  ['0,500', 'en-US', 500n],
  ['1234,567', 'en-US', 1_234_567n],
  ['1.000.000', 'en-US', 1_000_000_000n],
  ['\ufeff\u200e+5.\r\n', 'en-US', 5000n],
  ['1.28M BP', 'en-US', 1_280_000_000n],
  ['2k', 'en-US', 2_000_000n],
  ['1.5000000000000000000000', 'en-US', 1500n],
  ['1,000', 'de_DE.UTF-8', 1000n],
  ['1,000', 'C', 1_000_000n],
])('reads %j in %s', (text, locale, thousandths) => {
  expect(parseAmount(text, locale)).toEqual({ wei: (thousandths * BP) / 1000n });
});

test.each([
  ['−5', /negative/],
  ['BP', /Enter an amount/],
  ['.', /Enter a number/],
  ['1e3', /Enter a number/],
  ['0x10', /Enter a number/],
  ['10²', /Enter a number/],
  ['12 34', /Enter a number/],
  ['1.2.3', /Enter a number/],
  ['1,00.5', /Enter a number/],
  ['5 ETH', /Enter a number/],
  ['0.1234567890123456789', /18 decimals/],
  ['9'.repeat(80), /too large/],
  ['9'.repeat(100_000), /at most 120/],
])('refuses case %#, and says why', (text, why) => {
  expect(parseAmount(text, 'en-US')).toEqual({ error: expect.stringMatching(why) });
});

describe.each(LOCALES)('in %s', (locale) => {
  test('what Max writes and what the page echoes both read back to the wei', () => {
    const readsBack = (wei: bigint) => {
      expect(parseAmount(amountAsTyped(wei, locale), locale)).toEqual({ wei });
      expect(parseAmount(`${formatExactAmount(wei)} BP`, locale)).toEqual({ wei });
    };
    fc.assert(fc.property(amounts, readsBack), { ...seeded, examples: [[(1234n * BP) / 1000n]] });
  });

  test('a number as the locale prints it is understood', () => {
    const format = new Intl.NumberFormat(locale);
    const understood = (cents: number) => {
      const wei = (BigInt(cents) * BP) / 100n;
      expect(parseAmount(format.format(cents / 100), locale)).toEqual({ wei });
    };
    fc.assert(fc.property(fc.nat(), understood), { ...seeded, examples: [[100_000]] });
  });
});

test.each([
  ['2,290.10', '2290.104567', '2290.104567'],
  ['2290.1', '2290.109999', '2290.109999'],
  ['2,290.09', '2290.10', '2290.09'],
  ['2,290.11', '2290.104567', '2290.11'],
  ['0.00', '0.004', '0.004'],
  ['1.23M', '1234567', '1234567'],
  ['1,230,000', '1234567', '1230000'],
  ['1.22M', '1234567', '1220000'],
])('%s of a stake of %s is %s', (text, stake, meant) => {
  const { wei } = parseAmount(stake, 'en-US') as { wei: bigint };
  expect(parseShare(text, 'en-US', wei)).toEqual(parseAmount(meant, 'en-US'));
});
