import type { ReactNode } from 'react';
import type { SignedIn } from '../../queries/session.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { useDialogs } from '../dialogs.tsx';
import { WalletChoices } from './wallet-choices.tsx';

/** Whoever shows it replaces it once the user has a wallet. */
export function LinkWalletDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog
      title="Link a wallet"
      description="Points, stakes and attestations are held by a wallet. Linking one is free. Once you have used it here, it stays with your account."
      onClose={close}
    >
      <WalletChoices session={session} process="connect" />
    </Dialog>
  );
}
