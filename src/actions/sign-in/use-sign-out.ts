import { lazy } from 'react';
import { plural } from '../../../domain/display.ts';
import { useSession } from '../../queries/session.tsx';
import { wakeDrain } from '../../queries/sync.tsx';
import { useDialogs } from '../dialogs.tsx';
import { sayNotSaved } from '../outbox/record.ts';

const ConfirmDialog = lazy(() => import('../confirm-dialog.tsx'));

/** Signing out erases the account's data from the device, so it asks before it loses anything. */
export function useSignOut(): () => Promise<void> {
  const session = useSession();
  const dialogs = useDialogs();
  return async () => {
    if (!session) return;
    const { accounts, store } = session;
    const [changes, drafts] = await Promise.all([store.outbox.count(), store.drafts.count()]);
    if (changes + drafts === 0) return accounts.signOut().catch(sayNotSaved);
    wakeDrain();
    const losses = [changes && plural(changes, 'unsent change'), drafts && plural(drafts, 'draft')];
    dialogs.open(ConfirmDialog, {
      title: 'Sign out?',
      description: `${losses.filter(Boolean).join(' and ')} on this device will be lost.`,
      action: 'Sign out',
      onConfirm: () => accounts.signOut(),
    });
  };
}
