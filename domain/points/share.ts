import { type ParsedAmount, parseAmount } from '../amount.ts';
import { formatAmount } from '../text/display.ts';
import { BP } from './staking.ts';

/** A part of `whole`. Amounts are shown rounded down, so the shown one means all of it. */
export function parseShare(text: string, locale: string, whole: bigint): ParsedAmount {
  const amount = parseAmount(text, locale);
  if ('error' in amount || amount.wei >= whole) return amount;
  const leavesNothingToShow = whole - amount.wei < BP / 100n;
  const isAsShown = /m/i.test(text) && formatAmount(amount.wei) === formatAmount(whole);
  return leavesNothingToShow || isAsShown ? { wei: whole } : amount;
}
