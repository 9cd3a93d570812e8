import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatAmount } from '#domain/text/display.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Figure, Line } from '#src/ui/figure.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { TransactionFooter } from '../transaction/transaction-footer.tsx';
import { useTransaction } from '../transaction/use-transaction.ts';

export default function ClaimDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const transaction = useTransaction(session);
  const { claimable = 0n, stakingClaimable = 0n, buildingClaimable = 0n } = useHoldings() ?? {};
  return (
    <Dialog
      title={t('Claim rewards')}
      description={t('They move to your available balance. You can claim once every 2 hours.')}
      onClose={close}
    >
      <form
        className="grid grid-cols-1 gap-3"
        onSubmit={handleSubmit(() => transaction.submit({ type: 'claim' }))}
      >
        <Figure
          className="text-success text-title"
          value={`+${formatAmount(claimable)}`}
          unit="BP"
        />
        <dl className="grid gap-2 rounded-xl bg-raised p-3">
          <Line label={t('Staking rewards')}>
            <Figure value={formatAmount(stakingClaimable)} unit="BP" />
          </Line>
          <Line label={t('Building rewards')}>
            <Figure value={formatAmount(buildingClaimable)} unit="BP" />
          </Line>
        </dl>
        <TransactionFooter
          session={session}
          transaction={transaction}
          type="claim"
          label={t('Claim')}
        />
      </form>
    </Dialog>
  );
}
