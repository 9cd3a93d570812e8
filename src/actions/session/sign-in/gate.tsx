import { lazy } from 'react';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { type SignedIn, useSession } from '#src/queries/session.tsx';
import type { NextAction } from './next-action.ts';

const GateDialog = lazy(() => import('./gate-dialog.tsx'));

/**
 * Runs an action as the signed-in user. A visitor signs in first, an account that needs a wallet
 * links one, and then the action carries on. After a sign-in that leaves the page, `nextAction` does.
 */
export function useGate(
  needs?: 'wallet',
): (action?: (session: SignedIn) => void, nextAction?: NextAction) => void {
  const session = useSession();
  const dialogs = useDialogs();
  return (action, nextAction) => {
    const user = session?.user;
    if (user && (!needs || user.wallet_address)) action?.({ ...session, user });
    else dialogs.open(GateDialog, { action, needs, nextAction });
  };
}
