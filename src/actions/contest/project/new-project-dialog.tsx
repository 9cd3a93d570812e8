import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import type { CreateProgress } from '../../../domain/journey.ts';
import { addProjectPath } from '../../../domain/page-paths.ts';
import { contentOf, firstDraft, problemsOf } from '../../../domain/project-draft.ts';
import { useTyped } from '../../queries/use-typed.ts';
import { endFlow, readFlow, saveFlow } from '../../store/flows.ts';
import { startDraft } from '../../store/project-editing.ts';
import { Button } from '../../ui/button.tsx';
import { Segmented } from '../../ui/controls.tsx';
import { Dialog, DialogActions } from '../../ui/dialog.tsx';
import { Field } from '../../ui/field.tsx';
import { handleSubmit } from '../../ui/handle-submit.ts';
import { Note } from '../../ui/states.tsx';
import { useTask } from '../../ui/use-task.ts';
import { useDialogs } from '../dialogs.tsx';
import type { StepProps } from '../journey/steps.ts';
import { kept } from '../outbox/record.ts';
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
      title="New Project"
      description="Start from a public GitHub repository, or from nothing."
      onClose={close}
    >
      <Segmented
        label="How to start"
        options={[
          { value: 'import', label: 'Import a repository' },
          { value: 'blank', label: 'Blank project' },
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
            label="Project name *"
            dir="auto"
            value={title}
            error={title.trim() && titleProblem}
            onChange={({ target }) => edit({ title: target.value })}
          />
        )}
        {problem && <Note problem>{problem}</Note>}
        <DialogActions>
          <Button onClick={cancel}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!ready} busy={busy}>
            Next
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
