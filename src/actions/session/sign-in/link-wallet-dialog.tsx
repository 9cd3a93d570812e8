import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import type { NextAction } from './next-action.ts';
import { WalletChoices } from './wallet-choices.tsx';

/** Whoever shows it replaces it once the user has a wallet. */
export function LinkWalletDialog({
  session,
  nextAction,
}: {
  session: SignedIn;
  nextAction?: NextAction;
}): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog
      title={t('Link a wallet')}
      description={t(
        'Points, stakes and attestations are held by a wallet. Linking one is free. Once you have used it here, it stays with your account.',
      )}
      onClose={close}
    >
      <WalletChoices session={session} process="connect" nextAction={nextAction} />
    </Dialog>
  );
}
