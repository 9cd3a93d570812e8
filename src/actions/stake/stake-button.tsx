import { CloudOff } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { UserCard } from '../../../domain/api/types.ts';
import { useContest } from '../../queries/contest.ts';
import { useOnline } from '../../queries/sync.tsx';
import { Button } from '../../ui/button.tsx';
import { useSignedInDialog } from '../signed-in-dialog.tsx';
import { CONTEST_ENDED, POOL_BANNED } from './messages.ts';
import type { Mode } from './stake-dialog.tsx';

const StakeDialog = lazy(() => import('./stake-dialog.tsx'));

interface StakeAction {
  /** Why it cannot be done now, if it cannot. */
  obstacle: string | null;
  start(): void;
}

export function useStakeAction(card: UserCard, mode: Mode): StakeAction {
  const open = useSignedInDialog();
  const { stage } = useContest();
  const online = useOnline();
  const pool = card.user_staking;

  function findObstacle(): string | null {
    if (!pool) return 'This person has no wallet address to stake on.';
    if (mode === 'stake' && stage === 'ended') return CONTEST_ENDED;
    if (mode === 'stake' && pool.weight === 0) return POOL_BANNED;
    return online ? null : 'Staking needs a connection.';
  }

  return {
    obstacle: findObstacle(),
    start: () => pool && open(StakeDialog, { card, pool, startAs: mode }),
  };
}

interface Props {
  card: UserCard;
  mode?: Mode;
  primary?: boolean;
  className?: string;
}

export function StakeButton({ card, mode = 'stake', primary, className }: Props): ReactNode {
  const { obstacle, start } = useStakeAction(card, mode);
  const online = useOnline();
  const staking = mode === 'stake';
  return (
    <Button
      variant={primary ? 'primary' : staking ? 'accent' : 'outline'}
      className={className}
      aria-label={`${staking ? 'Stake on' : 'Unstake from'} ${card.nickname}`}
      disabled={!!obstacle}
      title={obstacle ?? undefined}
      onClick={start}
    >
      {!online && <CloudOff className="size-3.5 max-[25rem]:hidden" />}
      {staking ? 'Stake' : 'Unstake'}
    </Button>
  );
}
