import { useMachine } from '@xstate/react';
import { RefreshCw } from 'lucide-react';
import { lazy, type ReactNode, useEffect } from 'react';
import { fromPromise } from 'xstate';
import type { MissionTask, Project } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { progressOf, TASK_TITLES } from '#domain/scoring/mission-texts.ts';
import { inspector } from '#machines/inspector.ts';
import { missionTaskMachine } from '#machines/mission-task.ts';
import { JourneyButton } from '#src/actions/contest/journey/journey-button.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { serverChanged$ } from '#src/signals.ts';
import { refreshTask } from '#src/store/missions/missions.ts';
import { Button } from '#src/ui/button.tsx';
import { CheckRow } from '#src/ui/check-row.tsx';
import { ProgressBar } from '#src/ui/progress-bar.tsx';

const DemoContractDialog = lazy(() => import('./demo-contract-dialog.tsx'));
const ProjectContractDialog = lazy(() => import('./project-contract-dialog.tsx'));

interface Props {
  missionId: string;
  task: MissionTask;
  locked: boolean;
  project: Project | undefined;
}

export function TaskRow({ missionId, task, locked, project }: Props): ReactNode {
  const store = useSession()?.store;
  const { completed } = task;
  const [state, send] = useMachine(
    missionTaskMachine.provide({
      actors: {
        check: fromPromise(async () => {
          const checked = store ? await refreshTask(store, api, missionId, task.id) : task;
          // Its mission may be claimable now.
          serverChanged$.next();
          return { completed: checked.completed };
        }),
      },
      actions: { log: (_, { error }) => console.warn('The task could not be refreshed.', error) },
    }),
    { ...inspector, input: { completed, locked } },
  );
  useEffect(
    () => send({ type: 'LISTED', facts: { completed, locked } }),
    [send, completed, locked],
  );

  const title = TASK_TITLES[task.name];
  const progress = progressOf(task);
  const done = state.context.completed;
  const detail = (
    <>
      {progress && <ProgressBar label={title} {...progress} />}
      {!done && !locked && worded(task.missing)}
    </>
  );
  return (
    <CheckRow done={done} label={title} detail={detail}>
      {!done && !locked && <Shortcut task={task} project={project} />}
      <span role="status" className={`text-caption ${done ? 'text-success' : 'text-muted'}`}>
        {done ? t('Completed') : t('Pending')}
      </span>
      <Button
        variant="ghost"
        size="icon"
        aria-label={t('Refresh: {title}', { title })}
        className="-me-2 disabled:border-transparent disabled:bg-transparent disabled:opacity-40"
        disabled={locked}
        busy={state.matches('refreshing')}
        onClick={() => send({ type: 'REFRESH' })}
      >
        {!state.matches('refreshing') && <RefreshCw />}
      </Button>
    </CheckRow>
  );
}

/** The button that leads to doing a task, where there is one. */
function Shortcut({ task, project }: Pick<Props, 'task' | 'project'>): ReactNode {
  const open = useSignedInDialog();
  if (task.name === 'claim_backer_attestation') {
    return <JourneyButton to={{ name: 'attest', kind: 'backer' }}>{t('Go Claim')}</JourneyButton>;
  }
  if (!project) return null;
  const props = { name: project.project_name, projectId: project.id, taskId: task.id };
  if (task.name === 'deploy_demo_contract') {
    return <Button onClick={() => open(DemoContractDialog, props)}>{t('Deploy or verify')}</Button>;
  }
  if (task.name === 'deploy_project_contract') {
    return <Button onClick={() => open(ProjectContractDialog, props)}>{t('Verify')}</Button>;
  }
  return null;
}
