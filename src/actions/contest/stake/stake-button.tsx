import { CloudOff } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useContest } from '#src/queries/contest.ts';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';
import type { Mode } from './stake-dialog.tsx';

const StakeDialog = lazy(() => import('./stake-dialog.tsx'));

interface StakeAction {
  /** Why it cannot be done now, if it cannot. */
  obstacle: string | null;
  start(): void;
}

function useStakeAction(listed: Pool | null, mode: Mode): StakeAction {
  const pool = useCurrentPool(listed);
  const open = useSignedInDialog('wallet');
  const { stage } = useContest();
  const online = useOnline();

  function findObstacle(): string | null {
    if (!pool) return t('There is no wallet address in the contest to stake on.');
    if (mode === 'stake' && stage === 'ended') return CONTEST_ENDED;
    if (mode === 'stake' && pool.closed) return pool.closed;
    return online ? null : t('Staking needs a connection.');
  }

  return {
    obstacle: findObstacle(),
    start: () => pool && open(StakeDialog, { pool, startAs: mode }, { kind: 'stake', pool }),
  };
}

/** `?type=stake` opens the dialog. */
export function useStakeLink(pool: Pool | null): void {
  const { obstacle, start } = useStakeAction(pool, 'stake');
  useLinkFlag(['type'], (type) => {
    if (type !== 'stake') return;
    if (obstacle) toast('info', obstacle);
    else start();
  });
}

interface Props {
  name: string;
  pool: Pool | null;
  mode?: Mode;
  primary?: boolean;
}

export function StakeButton({ name, pool, mode = 'stake', primary }: Props): ReactNode {
  const { obstacle, start } = useStakeAction(pool, mode);
  const online = useOnline();
  const staking = mode === 'stake';
  return (
    <Button
      variant={primary ? 'primary' : staking ? 'accent' : 'outline'}
      aria-label={staking ? t('Stake on {name}', { name }) : t('Unstake from {name}', { name })}
      disabled={!!obstacle}
      title={obstacle ?? undefined}
      onClick={start}
    >
      {!online && <CloudOff className="size-3.5 max-[25rem]:hidden" />}
      {staking ? t('Stake') : t('Unstake')}
    </Button>
  );
}
