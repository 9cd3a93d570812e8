import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatAge } from '#domain/text/display.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { useDataAge } from '#src/queries/outbox.ts';
import { useSession } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { ChangeList } from './change-list.tsx';
import { DraftList } from './draft-list.tsx';
import { InstallSection } from './install-section.tsx';
import { SaveSection } from './save-section.tsx';

export default function SyncDialog(): ReactNode {
  const { close } = useDialogs();
  const session = useSession();
  const age = useDataAge();
  const description = useOnline()
    ? t('Online. The contest’s figures were updated {age}.', { age: age ?? formatAge(0) })
    : `${age ? t('Offline. You see what was saved {age}.', { age }) : t('Offline. You see what was saved earlier.')} ${t('Likes, follows, posts and comments are sent when you are back.')}`;
  return (
    <Dialog title={t('Sync')} description={description} onClose={close}>
      {session && <ChangeList store={session.store} />}
      {session && <DraftList store={session.store} />}
      {session && <SaveSection store={session.store} />}
      <InstallSection />
    </Dialog>
  );
}
