import { Clock } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { formatWait } from '../../../domain/display.ts';
import { CLAIM_INTERVAL } from '../../../domain/staking.ts';
import { useHoldings } from '../../queries/chain.tsx';
import { useOnline } from '../../queries/sync.tsx';
import { useFromNow } from '../../queries/use-now.ts';
import { Button } from '../../ui/button.tsx';
import { useSignedInDialog } from '../signed-in-dialog.tsx';

const ClaimDialog = lazy(() => import('./claim-dialog.tsx'));

export function ClaimButton(): ReactNode {
  const open = useSignedInDialog();
  const online = useOnline();
  const { claimable = 0n, nextClaimAt = 0 } = useHoldings() ?? {};
  const wait = useFromNow((now) =>
    now < nextClaimAt ? formatWait(Math.min(CLAIM_INTERVAL, nextClaimAt - now)) : null,
  );
  return (
    <Button
      variant="primary"
      disabled={!!wait || claimable === 0n || !online}
      title={online ? `Once every ${formatWait(CLAIM_INTERVAL)}` : 'Claiming needs a connection.'}
      onClick={() => open(ClaimDialog, {})}
    >
      {wait && <Clock />}
      {wait ? `Claim in ${wait}` : 'Claim'}
    </Button>
  );
}
