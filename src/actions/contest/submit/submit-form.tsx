import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { ContextFrom, EventFrom } from 'xstate';
import type { Project } from '#domain/api/types.ts';
import { named } from '#domain/language/named.ts';
import { t } from '#domain/language/t.ts';
import { CONTEST_ENDED, SUBMISSIONS_CLOSED } from '#domain/text/messages.ts';
import { editProjectPath } from '#domain/web/page-paths.ts';
import type { submitMachine } from '#machines/submit.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { StepProps } from '#src/actions/basic/journey-steps.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { kept } from '#src/actions/session/outbox/record.ts';
import { useContest } from '#src/queries/contest.ts';
import { useSubmissionsClosed } from '#src/queries/schedule.ts';
import { endFlow, saveFlow } from '#src/store/log/flows.ts';
import { Button } from '#src/ui/button.tsx';
import { Chip } from '#src/ui/choice.tsx';
import { DialogActions } from '#src/ui/dialog.tsx';
import { FieldError } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { ProjectName } from '../project/project-name.tsx';
import { ProjectWallet } from '../project/project-wallet.tsx';
import { ProjectDrafts } from './project-drafts.tsx';

interface Props extends StepProps {
  projects: Project[];
  context: ContextFrom<typeof submitMachine>;
  busy: boolean;
  send(event: EventFrom<typeof submitMachine>): void;
}

export function SubmitForm({
  session: { store },
  tell,
  projects,
  context,
  busy,
  send,
}: Props): ReactNode {
  const { close } = useDialogs();
  const { tracks, max_submissions: most, stage } = useContest();
  const { projectId, trackId, count, problems } = context;
  const project = projects.find(({ id }) => id === projectId);
  const full =
    count >= most &&
    t('You can submit at most {most, plural, one {# project} other {# projects}}.', { most });
  const isLetInLate = (project ? [project] : projects).some((own) => own.is_let_in_late);
  const closed = useSubmissionsClosed(isLetInLate) && SUBMISSIONS_CLOSED;
  const obstacle = stage === 'ended' ? CONTEST_ENDED : closed || full;

  function newProject(): void {
    void kept(saveFlow(store, { kind: 'submit', step: 'choosing', projectId, trackId }));
    tell({ type: 'NEW_PROJECT' });
  }

  function cancel(): void {
    void kept(endFlow(store, { kind: 'submit' }));
    close();
  }

  return (
    <form
      className="grid grid-cols-1 gap-4"
      onSubmit={handleSubmit(() => send({ type: 'SUBMIT', hasWallet: !!project?.wallet }))}
    >
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-1.5 text-caption text-muted">{t('Project')}</legend>
        <div className="grid max-h-56 grid-cols-1 gap-1.5 overflow-y-auto empty:hidden">
          <ProjectDrafts />
          {projects.map((own) => (
            <label
              key={own.id}
              className="flex items-center justify-between gap-3 rounded-xl border p-2 pe-3 has-enabled:cursor-pointer has-checked:border-accent has-disabled:opacity-70"
            >
              <ProjectName project={own} plain />
              {own.submitted_at && (
                <span className="ms-auto text-caption text-muted">
                  {own.withdrawn_at ? t('Withdrawn') : t('Submitted')}
                </span>
              )}
              <input
                type="radio"
                name="project"
                className="size-4 shrink-0 accent-accent-text"
                disabled={!!own.submitted_at}
                checked={own.id === projectId}
                onChange={() => send({ type: 'PICK', choice: { projectId: own.id } })}
              />
            </label>
          ))}
        </div>
        {project && (
          <ProjectWallet store={store} project={project} onBind={() => send({ type: 'BIND' })} />
        )}
        <FieldError>{problems.project_id}</FieldError>
        {project?.wallet && problems.project_id && (
          <Link
            href={editProjectPath(project.project_name)}
            className="w-fit text-accent-text underline"
            onClick={close}
          >
            {t('Edit the project')}
          </Link>
        )}
        <Button variant="outline" onClick={newProject}>
          <Plus />
          {t('New Project')}
        </Button>
      </fieldset>
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-2">
        <legend className="mb-1.5 text-caption text-muted">{t('Category')}</legend>
        <div className="flex flex-wrap gap-1.5">
          {tracks.map(({ id, title }) => (
            <Chip
              key={id}
              pressed={id === trackId}
              onClick={() => send({ type: 'PICK', choice: { trackId: id } })}
            >
              {named(title)}
            </Chip>
          ))}
        </div>
        <FieldError>{problems.track_id}</FieldError>
      </fieldset>
      {problems.other ? <Note problem>{problems.other}</Note> : obstacle && <Note>{obstacle}</Note>}
      <DialogActions>
        <p className="me-auto text-muted tabular-nums">
          {t('Submitted {count}/{most}', { count, most })}
        </p>
        <Button onClick={cancel}>{t('Cancel')}</Button>
        <OnlineButton type="submit" variant="primary" disabled={!!obstacle} busy={busy}>
          {t('Submit')}
        </OnlineButton>
      </DialogActions>
    </form>
  );
}
