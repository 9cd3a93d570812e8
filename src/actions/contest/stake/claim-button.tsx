import { Clock, CloudOff } from 'lucide-react';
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
  const open = useSignedInDialog('wallet');
  const online = useOnline();
  const { claimable = 0n, nextClaimAt = 0 } = useHoldings() ?? {};
  const wait = useFromNow((now) =>
    now < nextClaimAt ? formatWait(Math.min(CLAIM_INTERVAL, nextClaimAt - now)) : null,
  );
  const interval = formatWait(CLAIM_INTERVAL);
  return (
    <div className="flex items-center gap-2">
      {!wait && <span className="text-caption text-muted">Every {interval}</span>}
      <Button
        variant="primary"
        disabled={!!wait || claimable === 0n || !online}
        title={online ? undefined : 'Claiming needs a connection.'}
        onClick={() => open(ClaimDialog, {})}
      >
        {wait ? <Clock /> : !online && <CloudOff />}
        {wait ? `Claim in ${wait}` : 'Claim'}
      </Button>
    </div>
  );
}
