import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { useIsDialogOpen } from '#src/actions/basic/dialogs.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { halfwayMoves } from '#src/store/log/moves.ts';
import { Button } from '#src/ui/button.tsx';
import { useKept } from '#src/ui/use-kept.ts';
import { describeHalfway } from './describe-halfway.ts';

const MoveDialog = lazy(() => import('./move-dialog.tsx'));

export function MoveButton({ pool }: { pool: Pool }): ReactNode {
  const open = useSignedInDialog('wallet');
  const online = useOnline();
  if (useContest().stage === 'ended') return null;
  return (
    <Button
      variant="outline"
      aria-label={t('Move stake from {name}', { name: pool.name })}
      disabled={!online}
      title={online ? undefined : t('Staking needs a connection.')}
      onClick={() => open(MoveDialog, { start: pool })}
    >
      {t('Move stake')}
    </Button>
  );
}

/** Offers to finish each move that was cut short. */
export function HalfwayMoves(): ReactNode {
  const open = useSignedInDialog('wallet');
  const stored = useStored('halfway moves', halfwayMoves);
  // Every move is halfway for a moment, which must not shift the page behind its dialog.
  const moves = useKept(useIsDialogOpen() ? undefined : stored);
  return moves?.map((move) => (
    <div
      key={move.id}
      className="card flex flex-wrap items-center justify-end gap-3 bg-accent-soft p-4"
    >
      <p className="wrap-anywhere min-w-44 flex-1">{describeHalfway(move)}</p>
      <Button variant="primary" onClick={() => open(MoveDialog, { start: move })}>
        {t('Finish the move')}
      </Button>
    </div>
  ));
}
