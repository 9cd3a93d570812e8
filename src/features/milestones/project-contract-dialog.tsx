import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { editProjectPath } from '#domain/web/page-paths.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import {
  CONTRACT_PROOF_TEXTS,
  ContractProofs,
} from '#src/actions/contest/project/contract-proofs.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { projectResource } from '#src/store/projects/projects.ts';
import { Button, buttonClass } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Note } from '#src/ui/states.tsx';

interface Props {
  session: SignedIn;
  name: string;
  taskId: string;
}

export default function ProjectContractDialog({ session, name, taskId }: Props): ReactNode {
  const { close } = useDialogs();
  const project = useResource(projectResource(name)).value;
  return (
    <Dialog {...CONTRACT_PROOF_TEXTS} onClose={close}>
      {project?.on_chain_links.length === 0 && (
        <Note>{t('This project lists no contract yet.')}</Note>
      )}
      {project && <ContractProofs store={session.store} project={project} taskId={taskId} />}
      <DialogActions>
        <Link href={editProjectPath(name)} className={buttonClass({})} onClick={close}>
          {t('Add a contract')}
        </Link>
        <Button variant="primary" onClick={close}>
          {t('Done')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
