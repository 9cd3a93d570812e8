import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { KeepWallet } from './keep-wallet.tsx';

export default function KeepDialog(props: {
  session: SignedIn;
  practiceKey: PracticeKey;
}): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog
      title={t('Keep your practice wallet')}
      description={t(
        'Choose a way to bring it back on any device, with your projects’ practice addresses. The server gets only a copy that it cannot read.',
      )}
      onClose={close}
    >
      <KeepWallet {...props} onKept={close} />
    </Dialog>
  );
}
