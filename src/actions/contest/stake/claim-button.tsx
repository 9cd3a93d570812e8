import { Clock, CloudOff } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { CLAIM_INTERVAL } from '#domain/points/staking.ts';
import { formatWait } from '#domain/text/display.ts';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { useFromNow } from '#src/queries/use-now.ts';
import { Button } from '#src/ui/button.tsx';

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
