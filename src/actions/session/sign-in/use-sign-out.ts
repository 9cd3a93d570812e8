import { lazy } from 'react';
import { useSession } from '#src/queries/session.tsx';
import { wakeDrain } from '#src/queries/sync.tsx';
import { focusPage } from '#src/ui/focus-page.ts';
import { sayNotSaved } from '../outbox/record.ts';
import { useSignedInDialog } from '../signed-in-dialog.tsx';
import { lossesOf } from './losses.ts';

const SignOutDialog = lazy(() => import('./sign-out-dialog.tsx'));

/** Signing out erases the account's data and keys from the device, so it asks first if there are any. */
export function useSignOut(): () => Promise<void> {
  const session = useSession();
  const open = useSignedInDialog();
  return async () => {
    if (!session?.user) return;
    const losses = await lossesOf(session.store);
    const keys = await session.accounts.device.keysOf(session.user);
    if (!losses && keys.every(({ origin }) => origin === 'sample')) {
      return session.accounts.signOut().then(focusPage, sayNotSaved);
    }
    wakeDrain();
    open(SignOutDialog, { losses });
  };
}
