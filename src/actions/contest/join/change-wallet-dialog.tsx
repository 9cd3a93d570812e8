import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { WalletChoices } from '#src/actions/session/sign-in/wallet-choices.tsx';
import { useSession } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { setQuery } from '#src/ui/navigation.ts';

const backToJoining = (): void => setQuery({ open_join_modal: 'true' });

/** An attestation cannot leave its wallet, so another address means that wallet's own account. */
export function ChangeWalletDialog(): ReactNode {
  const session = useSession();
  const { close } = useDialogs();
  const [chosen, setChosen] = useState<string>();
  // The session follows the sign-in a moment later, and joining must start as the new user.
  const hasArrived = !!chosen && chosen === session?.user?.id;
  useEffect(() => {
    if (hasArrived) backToJoining();
  }, [hasArrived]);
  if (!session) return null;

  return (
    <Dialog
      title={t('Join with another address')}
      description={t(
        'You will be signed in as that wallet. It needs a Builder Attestation of its own, for another GitHub account.',
      )}
      onClose={close}
    >
      <WalletChoices
        session={session}
        process="login"
        onSignedIn={() => void session.accounts.viewer().then(setChosen)}
      />
      <Button onClick={backToJoining}>{t('Keep my address')}</Button>
    </Dialog>
  );
}
