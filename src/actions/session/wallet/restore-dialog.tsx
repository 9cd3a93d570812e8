import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { toast } from '#src/ui/toast.ts';
import { BringBack } from './bring-back.tsx';
import { acceptOwnKeys } from './find-keys.ts';

/** For a device that is signed in without the account's key, or without a project's. */
export default function RestoreDialog({ session }: { session: SignedIn }): ReactNode {
  const { close } = useDialogs();

  async function accept(keys: PracticeKey[]): Promise<void> {
    await acceptOwnKeys(session, api, keys);
    toast('success', t('The wallet is on this device now.'));
    close();
  }

  return (
    <Dialog
      title={t('Bring back a practice wallet')}
      description={t(
        'Use what you kept it with. If you have not kept it, first choose Keep wallet in the account menu of the device that has it.',
      )}
      onClose={close}
    >
      <BringBack action={t('Bring it back')} accept={accept} />
    </Dialog>
  );
}
