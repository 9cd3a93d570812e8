import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import { mayEdit } from '#domain/building/team.ts';
import { t } from '#domain/language/t.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import type { Store } from '#src/store/database/database.ts';
import { answerInvitation } from '#src/store/projects/teams.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

export function InvitationAnswer({
  store,
  project,
}: {
  store: Store;
  project: Project;
}): ReactNode {
  const { busy, problem, run } = useTask();

  async function answer(accepted: boolean): Promise<void> {
    // Another device may have answered first.
    const isOnTeam = mayEdit(
      await answerInvitation(store, api, project.id, accepted),
      store.viewer,
    );
    toast(
      'success',
      isOnTeam
        ? t('You are on the team of {title}.', { title: project.title })
        : t('Invitation declined.'),
    );
  }

  return (
    <div className="grid w-full grid-cols-1 gap-3">
      <p className="wrap-anywhere text-muted">
        {t(
          '@{username} invites you to the team. You would be named on the project and could edit it. Once it is submitted, your calls to its contracts and your stakes on its team score nothing, even if you leave.',
          { username: project.owner.username },
        )}
      </p>
      {problem && <Note problem>{problem}</Note>}
      <div className="flex gap-2">
        <OnlineButton variant="primary" busy={busy} onClick={() => run(() => answer(true))}>
          {t('Accept')}
        </OnlineButton>
        <OnlineButton disabled={busy} onClick={() => run(() => answer(false))}>
          {t('Decline')}
        </OnlineButton>
      </div>
    </div>
  );
}
