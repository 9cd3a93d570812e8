import { type ChangeEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useLocation } from 'wouter';
import type { Project } from '#domain/api/types.ts';
import type { ProjectDraft } from '#domain/building/journey.ts';
import {
  MAX_INTRODUCTION,
  MAX_TAGS,
  type ProjectList,
  TEAM_IS_OWNERS,
  VERIFIED_CONTRACT_STAYS,
  whyFixed,
} from '#domain/building/project.ts';
import {
  type ContentProblems,
  contentOf,
  keptContracts,
  problemsOf,
  withContracts,
} from '#domain/building/project-draft.ts';
import { t } from '#domain/language/t.ts';
import { projectPath } from '#domain/web/page-paths.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { DISCARD_TEXTS } from '#src/actions/contest/journey/discard-texts.ts';
import { clashIn } from '#src/api/clash.ts';
import { fieldErrors } from '#src/api/errors.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useOnline } from '#src/queries/sync.tsx';
import type { Edit } from '#src/queries/use-typed.ts';
import type { Store } from '#src/store/database/database.ts';
import { endFlow } from '#src/store/log/flows.ts';
import { type Editing, publishDraft } from '#src/store/projects/project-editing.ts';
import { verifyWhatCanBe } from '#src/store/projects/project-proofs.ts';
import { Button } from '#src/ui/button.tsx';
import { Field, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { CoverField } from './cover-field.tsx';
import { ProjectClash } from './project-clash.tsx';
import { ReposField } from './repos-field.tsx';
import { ScreenshotsField } from './screenshots-field.tsx';
import { StoryField } from './story-field.tsx';

type TextField =
  | 'title'
  | 'introduction'
  | 'tags'
  | `${'video' | 'demo' | 'slides'}Url`
  | 'contracts'
  | 'teammates';

interface Props {
  store: Store;
  /** As the server has it, unless it is new. */
  project: Project | undefined;
  editing: Editing;
  revise: Edit<Editing>;
}

export function ProjectForm({ store, project, editing, revise }: Props): ReactNode {
  const { draft } = editing;
  const [, navigate] = useLocation();
  const dialogs = useDialogs();
  const online = useOnline();
  const {
    stage,
    stake_contract: { network },
  } = useContest();
  const { busy, error, problem, run } = useTask();
  const form = useRef<HTMLFormElement>(null);
  const [refusal, setRefusal] = useState<{ of: ProjectDraft; problems: ContentProblems }>();

  const edit: Edit<ProjectDraft> = (change) =>
    revise((now) => ({
      draft: { ...now.draft, ...(typeof change === 'function' ? change(now.draft) : change) },
    }));

  const kept = project ? keptContracts(project) : [];
  const isEntryOfEndedContest = !!project?.submitted_at && stage === 'ended';
  const isTeammate = !!project && project.owner.id !== store.viewer;
  const fixed = (list: ProjectList): string | null =>
    list === 'teammates' && isTeammate
      ? TEAM_IS_OWNERS
      : whyFixed(list, { banned: !!project?.banned, isEntryOfEndedContest });

  // Limits show while typing; the rest waits for a first try, as half a link is not a mistake.
  const found = problemsOf(contentOf(withContracts(draft, kept)));
  const early = {
    title: draft.title.trim() && found.title,
    introduction: found.introduction,
    story: found.story,
  };
  const stands = JSON.stringify(refusal?.of) === JSON.stringify(draft);
  const shown: ContentProblems = refusal ? { ...(stands && refusal.problems), ...found } : early;

  useEffect(() => {
    if (refusal) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refusal]);

  async function save(): Promise<void> {
    if (Object.keys(found).length > 0) return setRefusal({ of: draft, problems: {} });
    if (draft.repoUrl.trim()) {
      const repo_ids = t('Press Import to add this repository, or clear the field.');
      return setRefusal({ of: draft, problems: { repo_ids } });
    }
    try {
      const project = await publishDraft(store, api, editing, kept);
      navigate(projectPath(project.project_name), { replace: true });
      // If GitHub does not answer, the project's page still offers Verify.
      verifyWhatCanBe(store, api, project).catch(console.warn);
    } catch (error) {
      const problems = fieldErrors(error);
      const isOfField = Object.keys(problems).some((field) => field in contentOf(draft));
      if (!isOfField || clashIn(error)) throw error;
      setRefusal({ of: draft, problems });
    }
  }

  function discard(): void {
    const back = editing.kind === 'edit' ? projectPath(editing.name) : '/#projects';
    dialogs.open(ConfirmDialog, {
      ...DISCARD_TEXTS,
      onConfirm: () => endFlow(store, editing).then(() => navigate(back, { replace: true })),
    });
  }

  const typed = (field: TextField, list?: ProjectList) => ({
    value: draft[field] ?? '',
    readOnly: busy || !!(list && fixed(list)),
    onChange: ({ target }: ChangeEvent<{ value: string }>) => edit({ [field]: target.value }),
  });

  return (
    <form
      ref={form}
      noValidate
      className="card grid grid-cols-1 gap-5 p-4 sm:p-6"
      onSubmit={handleSubmit(() => run(save))}
    >
      <Field
        label={t('Project name *')}
        required
        dir="auto"
        error={shown.title}
        {...typed('title')}
      />
      <TextArea
        label={t('Brief intro')}
        rows={6}
        hint={t('Up to {max} characters.', { max: MAX_INTRODUCTION })}
        error={shown.introduction}
        {...typed('introduction')}
      />
      <Field
        label={t('Tags')}
        hint={t('Up to {max}, with commas between them.', { max: MAX_TAGS })}
        error={shown.tags}
        {...typed('tags')}
      />
      <fieldset disabled={busy} className="grid min-w-0 grid-cols-1 gap-5">
        <CoverField store={store} draft={draft} edit={edit} error={shown.cover_image_id} />
        <fieldset disabled={!!fixed('repo_ids')} className="grid min-w-0 grid-cols-1 gap-1.5">
          <ReposField draft={draft} edit={edit} error={shown.repo_ids} />
          {fixed('repo_ids') && <Note>{fixed('repo_ids')}</Note>}
        </fieldset>
        <StoryField draft={draft} edit={edit} error={shown.story} />
        <ScreenshotsField store={store} draft={draft} edit={edit} error={shown.screenshot_ids} />
      </fieldset>
      <Field
        label={t('Live demo link')}
        inputMode="url"
        error={shown.demo_url}
        {...typed('demoUrl')}
      />
      <Field
        label={t('Slides link')}
        inputMode="url"
        error={shown.slides_url}
        {...typed('slidesUrl')}
      />
      <Field
        label={t('Video link')}
        inputMode="url"
        error={shown.video_url}
        {...typed('videoUrl')}
      />
      {kept.length > 0 && (
        <TextArea
          label={t('Verified contracts')}
          readOnly
          className="text-muted"
          hint={VERIFIED_CONTRACT_STAYS}
          value={kept.join('\n')}
        />
      )}
      <TextArea
        label={t('On-chain links')}
        spellCheck={false}
        className="min-h-16"
        hint={
          fixed('on_chain_links') ??
          t('Your contracts on {name}: one address or explorer link on each line.', {
            name: network.name,
          })
        }
        error={shown.on_chain_links}
        {...typed('contracts', 'on_chain_links')}
      />
      <Field
        label={t('Teammates')}
        autoCapitalize="none"
        hint={
          fixed('teammates') ??
          t(
            'Their usernames here. Each is invited, and can edit once they accept. The team’s own calls to your contracts do not count as use.',
          )
        }
        error={shown.teammates}
        {...typed('teammates', 'teammates')}
      />
      <ProjectClash error={error} editing={editing} revise={revise} />
      {problem && !clashIn(error) && <Note problem>{problem}</Note>}
      <div className="flex flex-wrap items-center justify-end gap-2 border-t pt-4">
        <p className="me-auto text-muted">
          {t('Your draft is kept on this device.')}
          {!online && ` ${t('Saving needs a connection.')}`}
        </p>
        <Button onClick={discard}>{t('Discard')}</Button>
        <Button type="submit" variant="primary" disabled={!online} busy={busy}>
          {t('Save')}
        </Button>
      </div>
    </form>
  );
}
