import { t } from './language/t.ts';
import type { Digits } from './points/digits-of.ts';
import { DECIMALS, digitsOf } from './points/digits-of.ts';
import { latinDigit } from './text/digits.ts';
import { withoutInvisible } from './text/invisible.ts';

const MAX_WEI = 2n ** 256n - 1n;
const MAX_LENGTH = 120;
const EXPONENTS: Record<string, number> = { '': 0, k: 3, m: 6 };
const NOT_A_NUMBER = { error: t('Enter a number, such as 250 or 12.5.') };

export type ParsedAmount = { wei: bigint } | { error: string };

/** Reads an amount of BP exactly. The locale only decides what could go either way, as `1,000`. */
export function parseAmount(text: string, locale: string): ParsedAmount {
  if (text.length > MAX_LENGTH)
    return { error: t('Use at most {max} characters.', { max: MAX_LENGTH }) };
  // Normalising would turn 10² into 102.
  if (/\p{No}/u.test(text)) return NOT_A_NUMBER;
  const plain = toPlainText(text);
  if (plain === '') return { error: t('Enter an amount.') };
  if (/^\p{Dash} ?[\d.,]/u.test(plain)) return { error: t('The amount cannot be negative.') };

  const [, number, suffix = ''] = /^\+? ?([\d.,' ٫]*?) ?([km]?)$/.exec(plain) ?? [];
  const digits = number && /\d/.test(number) ? splitDigits(number, locale) : null;
  if (!digits) return NOT_A_NUMBER;

  const places = DECIMALS + (EXPONENTS[suffix] ?? 0);
  const fraction = digits.fraction.replace(/0+$/, '');
  if (fraction.length > places)
    return { error: t('Use at most {decimals} decimals.', { decimals: DECIMALS }) };
  const wei = BigInt(digits.whole + fraction.padEnd(places, '0'));
  return wei > MAX_WEI ? { error: t('The amount is too large.') } : { wei };
}

/** The exact amount as this locale types it, so that `parseAmount` reads the same wei back. */
export function amountAsTyped(wei: bigint, locale: string): string {
  const { whole, fraction } = digitsOf(wei);
  return fraction ? whole + separators(locale).decimal + fraction : whole;
}

function toPlainText(text: string): string {
  return withoutInvisible(text)
    .replace(/[’‘ʼ´`٬]/g, "'")
    .normalize('NFKC')
    .replace(/\p{Nd}/gu, latinDigit)
    .replace(/。/g, '.')
    .replace(/[、،]/g, ',')
    .replace(/\s+/g, ' ')
    .toLowerCase()
    .replace(/^ ?bp|bp ?$/, '')
    .trim();
}

function splitDigits(number: string, locale: string): Digits | null {
  const point = decimalPointAt(number, locale);
  const whole = point < 0 ? number : number.slice(0, point);
  const fraction = point < 0 ? '' : number.slice(point + 1);
  if (!/^\d*$/.test(fraction)) return null;
  if (/^\d*$/.test(whole)) return { whole, fraction };
  return isGrouped(whole) ? { whole: whole.replace(/\D/g, ''), fraction } : null;
}

function decimalPointAt(number: string, locale: string): number {
  const last = number.search(/[.,٫][^.,٫]*$/);
  const mark = number[last];
  if (!mark || number.indexOf(mark) !== last) return -1;
  return isGrouped(number) && mark === separators(locale).group ? -1 : last;
}

/** In threes, or in India's twos before a last three, with one kind of separator. */
function isGrouped(whole: string): boolean {
  return (
    /^[1-9]\d{0,2}([.,' ])\d{3}(\1\d{3})*$/.test(whole) || /^[1-9]\d?(,\d{2})+,\d{3}$/.test(whole)
  );
}

function separators(locale: string): { decimal: string; group: string } {
  const parts = numberFormat(locale).formatToParts(1_234_567.5);
  const find = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  return { decimal: find('decimal'), group: find('group') };
}

/** Some systems report tags such as `de_DE.UTF-8` or `C`, which Intl refuses. */
function numberFormat(locale: string): Intl.NumberFormat {
  const options = { numberingSystem: 'latn' };
  try {
    return new Intl.NumberFormat(locale.replace(/[.@].*/, '').replaceAll('_', '-'), options);
  } catch {
    return new Intl.NumberFormat('en-US', options);
  }
}
