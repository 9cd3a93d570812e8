import type { ReactNode } from 'react';
import { type Address, sameAddress, shortAddress } from '#domain/points/staking.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { toast } from '#src/ui/toast.ts';
import RestoreForm from './restore-form.tsx';

/** Brings the account's practice wallet to a device that was signed in without it. */
export default function RestoreDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const own = session.user.wallet_address ?? '';

  function check(address: Address): void {
    if (!sameAddress(address, own)) {
      throw new Error(`That backup holds ${shortAddress(address)}, not ${shortAddress(own)}.`);
    }
    toast('success', 'Your wallet is on this device now.');
    close();
  }

  return (
    <Dialog
      title="Restore your practice wallet"
      description="On the device that has it, choose Back up wallet in the account menu. Then open that file here."
      onClose={close}
    >
      <RestoreForm device={session.accounts.device} action="Restore" onRestored={check} />
    </Dialog>
  );
}
