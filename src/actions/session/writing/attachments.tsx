import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { topicsResource } from '#src/store/cache/resources.ts';
import type { Draft } from '#src/store/outbox/changes.ts';
import { projectList } from '#src/store/projects/projects.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { firstTap } from '#src/ui/first-tap.ts';
import { Note, SkeletonRows } from '#src/ui/states.tsx';
import { useDebounced } from '#src/ui/use-debounced.ts';
import { TopicName } from './topic.tsx';

interface Props {
  draft: Draft;
  edit(change: Partial<Draft>): void;
}

export function DraftImages({ draft: { images }, edit }: Props): ReactNode {
  const urls = useImageUrls(images);
  return (
    <div className="grid max-w-96 grid-cols-4 gap-2 empty:hidden">
      {images.map((image, at) => (
        <div key={image.id} className="relative aspect-square rounded-lg border bg-raised">
          <img
            src={urls[at]}
            alt=""
            className="absolute inset-0 size-full rounded-lg object-cover"
          />
          <Button
            size="icon"
            aria-label={t('Remove image {at}', { at: at + 1 })}
            className="absolute top-1 end-1 size-7!"
            onClick={firstTap(() => edit({ images: images.filter(({ id }) => id !== image.id) }))}
          >
            <X />
          </Button>
        </div>
      ))}
    </div>
  );
}

export function TopicPicker({ draft, edit }: Props): ReactNode {
  const offered = useResource(topicsResource).value?.data ?? [];
  // One that an organiser has since removed must still be there to be taken off.
  const isOffered = offered.some(({ name }) => name === draft.topic?.name);
  const topics = draft.topic && !isOffered ? [...offered, draft.topic] : offered;
  return (
    <fieldset aria-label={t('Topic')} className="flex min-w-0 flex-wrap gap-1.5 empty:hidden">
      {topics.map((topic) => {
        const chosen = topic.name === draft.topic?.name;
        return (
          <button
            key={topic.name}
            type="button"
            aria-pressed={chosen}
            onClick={() => edit({ topic: chosen ? null : topic })}
            className="flex h-10 items-center gap-1.5 sm:h-8 rounded-full border px-3 text-caption text-muted hover:text-text aria-pressed:border-accent aria-pressed:bg-accent-soft aria-pressed:text-accent-text [&>svg]:size-3.5"
          >
            <TopicName topic={topic} />
          </button>
        );
      })}
    </fieldset>
  );
}

export function ProjectPicker({ onPick }: { onPick(project: Draft['project']): void }): ReactNode {
  const [search, setSearch] = useState('');
  const { rows, error } = useList(projectList({ search: useDebounced(search).trim() }));
  return (
    <div className="grid grid-cols-1 gap-2 rounded-xl border p-3">
      <Field
        label={t('Find a project')}
        type="search"
        autoFocus
        maxLength={MAX_SEARCH_LENGTH}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {!rows &&
        (error ? <Note>{t('Searching needs a connection.')}</Note> : <SkeletonRows count={2} />)}
      {rows?.length === 0 && <Note>{t('No data found')}</Note>}
      <div className="max-h-40 overflow-y-auto">
        {rows?.map(({ project_name, title, owner }) => (
          <button
            key={project_name}
            type="button"
            onClick={() => onPick({ project_name, project_title: title })}
            className="flex h-10 w-full items-center justify-between gap-3 rounded-lg px-2 -outline-offset-2 hover:bg-raised"
          >
            <span className="truncate font-[550]">{title}</span>
            <span className="truncate text-caption text-muted">@{owner.username}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
