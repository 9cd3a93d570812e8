import type { Contest } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { Outcome } from '#domain/points/transaction.ts';
import { serverChanged$ } from '#src/signals.ts';
import type { TransactionRow } from '#src/store/log/projections.ts';
import { toast } from '#src/ui/toast.ts';
import { describeFailure, describeSuccess } from './messages.ts';

export function announce(
  contest: Contest,
  row: TransactionRow,
  outcome: Outcome,
  isInDialog: boolean,
): void {
  serverChanged$.next();
  if (outcome.status === 'confirmed') {
    const isSpedUp = outcome.spedUp && !row.direct;
    const detail = isSpedUp ? t('Your wallet sped the transaction up.') : undefined;
    toast('success', describeSuccess(row.call, outcome.amount), { detail });
    return;
  }
  // One that was in doubt has mostly given way to the next try, which tells its own end.
  const gaveWay = row.outcome && outcome.failure.reason !== 'reverted';
  if (gaveWay || isInDialog) return;
  toast('error', describeFailure(outcome.failure, row.call.type, contest.stake_contract.network));
}
