import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import type { Move } from '#domain/points/transaction.ts';
import { inspector } from '#machines/inspector.ts';
import { moveStakeMachine } from '#machines/move-stake.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import {
  type Transaction,
  useTransaction,
} from '#src/actions/contest/transaction/use-transaction.ts';
import { kept } from '#src/actions/session/outbox/record.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { leaveMove } from '#src/store/log/moves.ts';

export interface Moving {
  /** Set once its unstake is confirmed. */
  halfway: Move | null;
  /** That of the step at hand. */
  transaction: Transaction;
  begin(move: Move): void;
  stake(): void;
  leave(): void;
}

export function useMove(session: SignedIn, halfway: Move | null): Moving {
  const { close } = useDialogs();
  const out = useTransaction(session, { onConfirmed: (): void => send({ type: 'UNSTAKED' }) });
  const into = useTransaction(session, { onConfirmed: (): void => send({ type: 'STAKED' }) });
  const [state, send] = useMachine(
    moveStakeMachine.provide({
      actions: {
        unstake: (_, move) =>
          out.submit({ type: 'unstake', ...move.from, amount: move.amount, move }),
        stake: (_, move) => into.submit({ type: 'stake', ...move.to, amount: move.amount, move }),
        leave: (_, move) => void kept(leaveMove(session.store, move)),
        finish: close,
      },
    }),
    { ...inspector, input: { halfway } },
  );

  const isUnstaked = !state.matches('choosing') && !state.matches('unstaking');
  const transaction = isUnstaked ? into : out;
  const { failure, busy } = transaction;
  useEffect(() => {
    if (failure) send({ type: 'STOPPED' });
  }, [failure, send]);

  return {
    halfway: isUnstaked ? state.context.move : null,
    transaction,
    begin: (move) => busy || send({ type: 'MOVE', move }),
    stake: () => busy || send({ type: 'STAKE' }),
    leave: () => send({ type: 'LEAVE' }),
  };
}
