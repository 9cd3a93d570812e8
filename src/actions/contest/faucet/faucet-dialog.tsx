import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useContest } from '#src/queries/contest.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Note } from '#src/ui/states.tsx';
import { FaucetForm } from './faucet-form.tsx';

export default function FaucetDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();
  const ended = useContest().stage === 'ended';
  return (
    <Dialog
      title={t('Faucet')}
      description={t('Free testnet BP. It may take up to 10 minutes to arrive.')}
      onClose={close}
    >
      {ended && (
        <Note>
          {t('The contest has ended, so this is only of use as gas to unstake or claim.')}
        </Note>
      )}
      <FaucetForm session={session} />
    </Dialog>
  );
}
