import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { api } from '#src/queries/server.ts';
import { type SignedIn, useSession } from '#src/queries/session.tsx';
import { Spinner } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { keepWhatWasSeen } from './enter.ts';
import { LinkWalletDialog } from './link-wallet-dialog.tsx';
import type { NextAction } from './next-action.ts';
import { SetupDialog } from './setup-dialog.tsx';
import { SignInDialog } from './sign-in-dialog.tsx';

interface Props {
  action?(session: SignedIn): void;
  needs?: 'wallet';
  nextAction?: NextAction;
  /** The server has signed them in, and this device has yet to hear of it. */
  isBackFromGithub?: boolean;
}

/** Shows whichever step is missing: signing in, a newcomer's names, or a wallet. */
export default function GateDialog({
  action,
  needs,
  nextAction,
  isBackFromGithub,
}: Props): ReactNode {
  const session = useSession();
  const dialogs = useDialogs();
  const user = session?.user;
  const accounts = session?.accounts;
  const [mayAskNames, setMayAskNames] = useState(!user || isBackFromGithub);
  const [isArriving, setIsArriving] = useState(isBackFromGithub);
  const asksNames = mayAskNames && user?.needs_setup;
  const isReady = !!user && !asksNames && (!needs || !!user.wallet_address);

  const carryOn = useEffectEvent(() => {
    dialogs.close();
    if (session && user) action?.({ ...session, user });
  });
  useEffect(() => {
    if (isReady) carryOn();
  }, [isReady]);
  useEffect(() => {
    if (!isBackFromGithub || !accounts) return;
    accounts
      .reconcile(api)
      .then(() => keepWhatWasSeen(accounts), console.warn)
      .finally(() => setIsArriving(false));
  }, [isBackFromGithub, accounts]);

  if (!session || isReady) return null;
  if (!user && isArriving) {
    return (
      <Dialog
        title={t('Signing in…')}
        description={t('GitHub has confirmed who you are.')}
        onClose={dialogs.close}
      >
        <Spinner />
      </Dialog>
    );
  }
  if (!user) return <SignInDialog session={session} nextAction={nextAction} />;
  return asksNames ? (
    <SetupDialog session={{ ...session, user }} skip={() => setMayAskNames(false)} />
  ) : (
    <LinkWalletDialog session={{ ...session, user }} nextAction={nextAction} />
  );
}
