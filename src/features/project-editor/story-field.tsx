import { FileDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Repo } from '#domain/api/types.ts';
import type { ProjectDraft } from '#domain/building/journey.ts';
import { MAX_STORY } from '#domain/building/project.ts';
import { t } from '#domain/language/t.ts';
import { formatCount } from '#domain/text/display.ts';
import { isBlank } from '#domain/text/invisible.ts';
import { Markdown } from '#src/actions/basic/markdown/markdown.tsx';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import type { Edit } from '#src/queries/use-typed.ts';
import { Segmented } from '#src/ui/controls.tsx';
import { FieldError, TextArea } from '#src/ui/field.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

const VIEWS = [
  { value: 'write', label: t('Write') },
  { value: 'preview', label: t('Preview') },
];

interface Props {
  draft: ProjectDraft;
  edit: Edit<ProjectDraft>;
  error: string | undefined;
}

export function StoryField({ draft: { story = '', repos }, edit, error }: Props): ReactNode {
  const [chosen, setChosen] = useState('write');
  const { busy, problem, run } = useTask();
  const isEmpty = isBlank(story);
  const view = error || isEmpty ? 'write' : chosen;

  async function startFrom({ id }: Repo): Promise<void> {
    const [{ data }, { storyFromReadme }] = await Promise.all([
      api.call('GET /api/repos/{repo_id}/readme', { params: { repo_id: id } }),
      import('#domain/building/readme.ts'),
    ]);
    const found = storyFromReadme(data);
    if (!found.story) throw new Error(t('This README has no text to start from.'));
    // Whatever was typed meanwhile stays.
    edit((now) => ({ story: `${now.story ?? ''}\n\n${found.story}`.trim() }));
    if (found.isCut) toast('info', t('The README is longer than a story, so its end is left out.'));
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      {view === 'write' ? (
        <TextArea
          label={t('Story')}
          rows={12}
          hint={t(
            'What it does, how you built it and what is next. Markdown, up to {max} characters, without HTML or images.',
            { max: formatCount(MAX_STORY) },
          )}
          error={error}
          value={story}
          onChange={({ target }) => {
            setChosen('write');
            edit({ story: target.value });
          }}
        />
      ) : (
        <section aria-label={t('Preview of the story')} className="grid grid-cols-1 gap-1.5">
          <p className="text-caption text-muted">{t('Story')}</p>
          <div className="min-h-64 rounded-lg border p-3">
            <Markdown text={story} under={1} />
          </div>
        </section>
      )}
      <div className="flex flex-wrap gap-2">
        <Segmented
          label={t('View')}
          disabled={isEmpty || !!error}
          options={VIEWS}
          value={view}
          onChange={setChosen}
        />
        {isEmpty &&
          repos.map((repo) => (
            <OnlineButton key={repo.id} busy={busy} onClick={() => run(() => startFrom(repo))}>
              <FileDown />
              <span className="truncate">
                {t('Start from the README of {name}', { name: repo.name })}
              </span>
            </OnlineButton>
          ))}
      </div>
      {isEmpty && <FieldError>{problem}</FieldError>}
    </div>
  );
}
