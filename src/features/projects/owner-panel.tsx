import { lazy, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { Project } from '#domain/api/types.ts';
import { WITHDRAWING } from '#domain/building/project.ts';
import { t } from '#domain/language/t.ts';
import { closureOf } from '#domain/points/pool.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { announceChange } from '#src/actions/basic/forms/use-save.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { ProjectWallet } from '#src/actions/contest/project/project-wallet.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { api } from '#src/queries/server.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import { deleteProject } from '#src/store/projects/project-editing.ts';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { WalletBackup } from './wallet-backup.tsx';

const BindDialog = lazy(() => import('./bind-dialog.tsx'));

export function OwnerPanel({
  session,
  project,
}: {
  session: SignedIn;
  project: Project;
}): ReactNode {
  const { store } = session;
  const dialogs = useDialogs();
  const open = useSignedInDialog();
  const [, navigate] = useLocation();

  function confirmDeletion(): void {
    dialogs.open(ConfirmDialog, {
      title: t('Delete this project?'),
      description: t('Its wallet and repositories become free for other projects.'),
      action: t('Delete'),
      onConfirm: () =>
        deleteProject(store, api, project.id).then(() => navigate(PAGE_PATHS.buildCenter)),
    });
  }

  function confirmWithdrawal(): void {
    dialogs.open(ConfirmDialog, {
      title: t('Withdraw this project?'),
      description: `${WITHDRAWING} ${t('Only an organiser can reinstate it.')}`,
      action: t('Withdraw'),
      async onConfirm() {
        await api.call('POST /api/my-projects/{id}/withdrawal', { params: { id: project.id } });
        announceChange(t('Project withdrawn.'));
      },
    });
  }

  return (
    <Panel title={t('Your project')} aside={t('Only you see this')} className="sm:px-6">
      <ProjectWallet
        store={store}
        project={project}
        onBind={() => open(BindDialog, { name: project.project_name })}
      />
      <div className="mt-3 flex flex-wrap gap-2 empty:hidden">
        {!project.submitted_at && (
          <JourneyButton variant="primary" to={{ name: 'submit', projectId: project.id }}>
            {t('Submit to the contest')}
          </JourneyButton>
        )}
        <WalletBackup project={project} />
        {!project.submitted_at && (
          <Button variant="ghost" className="ms-auto" onClick={confirmDeletion}>
            {t('Delete')}
          </Button>
        )}
        {project.submitted_at && !closureOf(project) && (
          <Button variant="ghost" className="ms-auto" onClick={confirmWithdrawal}>
            {t('Withdraw from the contest')}
          </Button>
        )}
      </div>
    </Panel>
  );
}
