import { lazy } from 'react';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';

const FaucetDialog = lazy(() => import('./faucet-dialog.tsx'));

export function useOpenFaucet(): () => void {
  const open = useSignedInDialog('wallet');
  return () => open(FaucetDialog, {}, { kind: 'faucet' });
}
