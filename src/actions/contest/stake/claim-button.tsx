import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { CLAIM_INTERVAL, type Holdings } from '#domain/points/staking.ts';
import { formatWait } from '#domain/text/display.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { useFromNow } from '#src/queries/use-now.ts';

interface Props {
  /** Of the wallet that claims. */
  holdings: Holdings | undefined;
  label?: string;
  onClick(): void;
}

/** It says what a claim is waiting for, if anything. */
export function ClaimButton({ holdings, label = t('Claim'), onClick }: Props): ReactNode {
  const { claimable = 0n, nextClaimAt = 0 } = holdings ?? {};
  const wait = useFromNow((now) =>
    now < nextClaimAt ? formatWait(Math.min(CLAIM_INTERVAL, nextClaimAt - now)) : null,
  );
  return (
    <div className="flex items-center gap-2">
      {!wait && (
        <span className="text-caption text-muted">
          {t('Every {wait}', { wait: formatWait(CLAIM_INTERVAL) })}
        </span>
      )}
      <OnlineButton variant="primary" disabled={!!wait || claimable === 0n} onClick={onClick}>
        {wait && <Clock />}
        {wait ? t('Claim in {wait}', { wait }) : label}
      </OnlineButton>
    </div>
  );
}
