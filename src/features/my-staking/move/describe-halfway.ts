import { t } from '#domain/language/t.ts';
import type { Move } from '#domain/points/transaction.ts';
import { formatAmount } from '#domain/text/display.ts';

export function describeHalfway({ amount, from, to }: Move): string {
  return t('{amount} BP is unstaked from {from}, and not yet staked on {to}.', {
    amount: formatAmount(amount),
    from: from.name,
    to: to.name,
  });
}
