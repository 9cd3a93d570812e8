import { KeyRound } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Failure } from '#domain/points/transaction.ts';
import { useContest } from '#src/queries/contest.ts';
import { Button } from '#src/ui/button.tsx';
import { useSignedInDialog } from '../signed-in-dialog.tsx';

const RestoreDialog = lazy(() => import('./restore-dialog.tsx'));

/** Without its key, an address is asked of the browser's wallet, which is missing or has others. */
export function lacksKey(failure: Failure | null): boolean {
  return failure?.reason === 'noWallet' || failure?.reason === 'wrongAccount';
}

export function OfferToBringBack({ failure }: { failure: Failure | null }): ReactNode {
  const open = useSignedInDialog();
  const { is_testnet } = useContest().stake_contract.network;
  if (!is_testnet || !lacksKey(failure)) return null;
  return (
    <Button onClick={() => open(RestoreDialog, {})}>
      <KeyRound />
      {t('Bring back a practice wallet')}
    </Button>
  );
}
