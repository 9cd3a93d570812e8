import isEqual from 'fast-deep-equal';
import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import type { DraftImage, ProjectDraft } from '#domain/building/journey.ts';
import {
  DRAFT_KEYS,
  editableDraft,
  keepTyped,
  type ProjectField,
  storedFields,
  takeSaved,
} from '#domain/building/project-edit.ts';
import { t } from '#domain/language/t.ts';
import { ClashChoice, picture } from '#src/actions/basic/forms/clash-choice.tsx';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import { clashIn } from '#src/api/clash.ts';
import type { Edit } from '#src/queries/use-typed.ts';
import type { Editing } from '#src/store/projects/project-editing.ts';

const LABELS: Record<ProjectField, string> = {
  title: t('Project name'),
  introduction: t('Brief intro'),
  story: t('Story'),
  screenshot_ids: t('Screenshots'),
  demo_url: t('Live demo link'),
  slides_url: t('Slides link'),
  tags: t('Tags'),
  cover_image_id: t('Cover'),
  repo_ids: t('Repositories'),
  video_url: t('Video link'),
  on_chain_links: t('On-chain links'),
  teammates: t('Teammates'),
};

function Pictures({ images }: { images: DraftImage[] }): ReactNode {
  const urls = useImageUrls(images);
  return (
    <span className="flex flex-wrap gap-2">
      {images.map(({ id }, at) => (
        <span key={id}>{picture(urls[at])}</span>
      ))}
    </span>
  );
}

interface Props {
  error: unknown;
  editing: Editing;
  revise: Edit<Editing>;
}

export function ProjectClash({ error, editing, revise }: Props): ReactNode {
  const { draft, base } = editing;
  const clash = clashIn<Project>(error);
  if (!clash) return null;
  const { current } = clash;

  function draw(field: ProjectField, side: ProjectDraft): ReactNode {
    const key = DRAFT_KEYS[field];
    if (key === 'cover') return side.cover && <Pictures images={[side.cover]} />;
    if (key === 'screenshots') return !!side[key]?.length && <Pictures images={side[key]} />;
    return key === 'repos' ? side.repos.map((repo) => repo.full_name).join('\n') : side[key];
  }

  const open = (clash.fields as ProjectField[])
    .filter((field) => !isEqual(base?.[field]?.stored, storedFields(current)[field]))
    .map((field) => ({
      label: LABELS[field],
      typed: draw(field, draft),
      saved: draw(field, editableDraft(current)),
      keepTyped: () => revise((now) => keepTyped(now, field, current)),
      takeSaved: () => revise((now) => takeSaved(now, field, current)),
    }));
  return <ClashChoice open={open} />;
}
