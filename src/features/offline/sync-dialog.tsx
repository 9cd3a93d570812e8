import type { ReactNode } from 'react';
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
    ? `Online. The contest’s figures were updated ${age ?? 'just now'}.`
    : `Offline. You see what was saved ${age ?? 'earlier'}. Likes, follows, posts and comments are sent when you are back.`;
  return (
    <Dialog title="Sync" description={description} onClose={close}>
      {session && <ChangeList store={session.store} />}
      {session && <DraftList store={session.store} />}
      {session && <SaveSection store={session.store} />}
      <InstallSection />
    </Dialog>
  );
}
