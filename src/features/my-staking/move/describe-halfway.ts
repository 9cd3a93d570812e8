import type { Move } from '#domain/points/transaction.ts';
import { formatAmount } from '#domain/text/display.ts';

export function describeHalfway({ amount, from, to }: Move): string {
  return `${formatAmount(amount)} BP is unstaked from ${from.name}, and not yet staked on ${to.name}.`;
}
