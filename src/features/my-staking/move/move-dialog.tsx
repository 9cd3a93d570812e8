import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { isInDoubt, type Move } from '#domain/points/transaction.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { TransactionFooter } from '#src/actions/contest/transaction/transaction-footer.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { halfwayMoves } from '#src/store/log/moves.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { describeHalfway } from './describe-halfway.ts';
import { MoveForm } from './move-form.tsx';
import { useMove } from './use-move.ts';

interface Props {
  session: SignedIn;
  /** The pool to move from, or a move to finish. */
  start: Pool | Move;
}

export default function MoveDialog({ session, start }: Props): ReactNode {
  const { close } = useDialogs();
  const moving = useMove(session, 'to' in start ? start : null);
  const { halfway, transaction } = moving;
  const { failure } = transaction;
  const mayRetry = failure && isInDoubt({ status: 'failed', failure });
  // Another tab may finish it first. A stake of this dialog's that is in doubt can be tried again.
  const isOpen = useStored('halfway moves', halfwayMoves)?.some(({ id }) => id === halfway?.id);
  return (
    <Dialog
      title={t('Move stake')}
      description={t(
        'An unstake, and then a stake. If you stop between the two, the BP stays in your wallet.',
      )}
      onClose={close}
    >
      {halfway ? (
        <form className="grid grid-cols-1 gap-3" onSubmit={handleSubmit(moving.stake)}>
          <p role="status" className="wrap-anywhere rounded-xl bg-raised p-3">
            {describeHalfway(halfway)}
          </p>
          <TransactionFooter
            session={session}
            transaction={transaction}
            type="stake"
            label={t('Stake')}
            disabled={!isOpen && !mayRetry}
          />
          <Button variant="ghost" disabled={transaction.busy} onClick={moving.leave}>
            {t('Keep it in my wallet')}
          </Button>
        </form>
      ) : (
        !('to' in start) && <MoveForm session={session} from={start} moving={moving} />
      )}
    </Dialog>
  );
}
