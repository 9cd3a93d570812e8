import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { CreateProgress } from '#domain/building/journey.ts';
import { contentOf, firstDraft, problemsOf } from '#domain/building/project-draft.ts';
import { t } from '#domain/language/t.ts';
import { addProjectPath } from '#domain/web/page-paths.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import type { StepProps } from '#src/actions/basic/journey-steps.ts';
import { kept } from '#src/actions/session/outbox/record.ts';
import { useTyped } from '#src/queries/use-typed.ts';
import { endFlow, readFlow, saveFlow } from '#src/store/log/flows.ts';
import { startDraft } from '#src/store/projects/project-editing.ts';
import { Button } from '#src/ui/button.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { RepoImport } from './repo-import.tsx';
import { RepoSummary } from './repo-summary.tsx';

const UNTOUCHED: CreateProgress = { mode: 'import', url: '', repo: null, title: '' };

export function NewProjectDialog({ session: { store } }: StepProps): ReactNode {
  const { close } = useDialogs();
  const [, navigate] = useLocation();
  const { busy, problem, run } = useTask();
  const [gathered, edit] = useTyped<CreateProgress>(store, 'create', {
    read: async () => (await readFlow(store, { kind: 'create' })) ?? UNTOUCHED,
    save: (progress) => saveFlow(store, { ...progress, kind: 'create' }),
  });
  if (!gathered) return null;

  const { mode, url, repo, title } = gathered;
  const titleProblem = problemsOf(contentOf(firstDraft(gathered))).title;
  const ready = mode === 'import' ? repo !== null : !titleProblem;

  const next = async (): Promise<void> => {
    const path = addProjectPath(await startDraft(store, gathered));
    close();
    navigate(path);
  };

  function cancel(): void {
    void kept(endFlow(store, { kind: 'create' }));
    close();
  }

  return (
    <Dialog
      title={t('New Project')}
      description={t('Start from a public GitHub repository, or from nothing.')}
      onClose={close}
    >
      <Segmented
        label={t('How to start')}
        options={[
          { value: 'import', label: t('Import a repository') },
          { value: 'blank', label: t('Blank project') },
        ]}
        value={mode}
        onChange={(chosen) => edit({ mode: chosen })}
      />
      <form
        className="grid grid-cols-1 gap-4"
        onSubmit={handleSubmit(() => {
          if (ready) run(next);
        })}
      >
        {mode === 'import' ? (
          <>
            <RepoImport start={{ url, repo }} onChange={edit} suggest />
            <div role="status" className="rounded-xl bg-raised p-3 empty:hidden">
              {repo && <RepoSummary repo={repo} />}
            </div>
          </>
        ) : (
          <Field
            label={t('Project name *')}
            dir="auto"
            value={title}
            error={title.trim() && titleProblem}
            onChange={({ target }) => edit({ title: target.value })}
          />
        )}
        {problem && <Note problem>{problem}</Note>}
        <DialogActions>
          <Button onClick={cancel}>{t('Cancel')}</Button>
          <Button type="submit" variant="primary" disabled={!ready} busy={busy}>
            {t('Next')}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
