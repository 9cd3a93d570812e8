import { type ReactNode, useEffect } from 'react';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { BINDING_TEXTS, BindWallet } from '#src/actions/contest/project/bind-wallet.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { projectResource } from '#src/store/projects/projects.ts';
import { Dialog } from '#src/ui/dialog.tsx';

export default function BindDialog({
  session,
  name,
}: {
  session: SignedIn;
  name: string;
}): ReactNode {
  const { close } = useDialogs();
  const project = useStored(name, projectResource(name).read);
  const bound = !!project?.wallet;
  useEffect(() => {
    if (bound) close();
  }, [bound, close]);
  return (
    <Dialog {...BINDING_TEXTS} onClose={close}>
      {project && <BindWallet session={session} project={project} />}
    </Dialog>
  );
}
