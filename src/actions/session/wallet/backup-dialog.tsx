import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { BackupForm } from './backup-form.tsx';

export default function BackupDialog(props: {
  session: SignedIn;
  practiceKey: PracticeKey;
}): ReactNode {
  const { close } = useDialogs();
  return (
    <Dialog
      title={t('Back up your practice wallet')}
      description={t(
        'The file and its password bring the wallet to any device, or to a wallet app. Nobody can recover either for you.',
      )}
      onClose={close}
    >
      <BackupForm {...props} onChecked={close} />
    </Dialog>
  );
}
