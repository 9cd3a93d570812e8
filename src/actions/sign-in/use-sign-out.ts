import { lazy } from 'react';
import { plural } from '../../../domain/display.ts';
import { messageOf } from '../../api/errors.ts';
import { api } from '../../queries/server.ts';
import { useSession } from '../../queries/session.tsx';
import { drain, waitingIntents } from '../../store/drain.ts';
import { toast } from '../../ui/toast.ts';
import { useDialogs } from '../dialogs.tsx';

const ConfirmDialog = lazy(() => import('../confirm-dialog.tsx'));

/** Delivers what waits first, and asks before it throws anything away. */
export function useSignOut(): () => Promise<void> {
  const session = useSession();
  const dialogs = useDialogs();
  return async () => {
    if (!session) return;
    const signOut = (): Promise<void> => session.accounts.signOut(api);
    await drain(session.store, api);
    const waiting = (await waitingIntents(session.store)).length;
    if (waiting > 0) {
      dialogs.open(ConfirmDialog, {
        title: 'Sign out?',
        description: `${plural(waiting, 'change')} waiting to sync will be lost.`,
        action: 'Sign out',
        onConfirm: signOut,
      });
      return;
    }
    await signOut().catch((error) =>
      toast('error', `You are still signed in. ${messageOf(error)}`),
    );
  };
}
