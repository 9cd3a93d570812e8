import type { ReactNode } from 'react';
import type { SignedIn } from '../../queries/session.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDialogs } from '../dialogs.tsx';
import { FaucetForm } from './faucet-form.tsx';

export default function FaucetDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog
      title="Faucet"
      description="Free testnet BP to stake with. It may take up to 10 minutes to arrive."
      onClose={close}
    >
      <FaucetForm session={session} />
    </Dialog>
  );
}
