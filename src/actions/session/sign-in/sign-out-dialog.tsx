import type { ReactNode } from 'react';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { lossesOf } from './losses.ts';

/** The warning is live, as what waits may be delivered while it is read. */
export default function SignOutDialog(props: { session: SignedIn; losses: string }): ReactNode {
  const losses = useStored('losses', lossesOf) ?? props.losses;
  return (
    <ConfirmDialog
      title="Sign out?"
      description={losses ? `${losses} on this device will be lost.` : 'Everything has been sent.'}
      action="Sign out"
      onConfirm={() => props.session.accounts.signOut()}
    />
  );
}
