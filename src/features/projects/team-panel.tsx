import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { roleIn } from '#domain/building/team.ts';
import { t } from '#domain/language/t.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { InvitationAnswer } from '#src/actions/contest/project/invitation-answer.tsx';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import type { Store } from '#src/store/database/database.ts';
import { leaveTeam } from '#src/store/projects/teams.ts';
import { Panel } from '#src/ui/panel.tsx';
import { TeamEditor } from './team-editor.tsx';
import { WalletBackup } from './wallet-backup.tsx';

/** Shows only to the team, and to someone who is invited to it. */
export function TeamPanel({ project }: { project: Project }): ReactNode {
  const session = useSession();
  const role = roleIn(project, session?.user?.id);
  if (!session || !role || project.is_deleted) return null;
  const Body = { owner: TeamEditor, teammate: Membership, invited: InvitationAnswer }[role];
  return (
    <Panel
      title={role === 'invited' ? t('Your invitation') : t('Your team')}
      aside={t('Only you see this')}
      className="sm:px-6"
    >
      <Body store={session.store} project={project} />
    </Panel>
  );
}

function Membership({ store, project }: { store: Store; project: Project }): ReactNode {
  const dialogs = useDialogs();
  const confirmLeaving = (): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Leave this team?'),
      description: t(
        'You can no longer edit the project, and have no part in an award that it wins later. What you wrote stays. Only its owner can invite you again.',
      ),
      action: t('Leave'),
      onConfirm: () => leaveTeam(store, api, project.id),
    });
  return (
    <div className="flex flex-wrap items-center justify-end gap-2">
      <p className="wrap-anywhere flex-1 basis-56 text-muted">
        {t('You can edit this project. Its wallet, team and submission are up to @{username}.', {
          username: project.owner.username,
        })}
      </p>
      <WalletBackup project={project} />
      <OnlineButton onClick={confirmLeaving}>{t('Leave the team')}</OnlineButton>
    </div>
  );
}
