import isEqual from 'fast-deep-equal';
import type { ReactNode } from 'react';
import type { Project } from '#domain/api/types.ts';
import type { ProjectDraft } from '#domain/building/journey.ts';
import {
  DRAFT_KEYS,
  editableDraft,
  keepTyped,
  type ProjectField,
  storedFields,
  takeSaved,
} from '#domain/building/project-edit.ts';
import { ClashChoice, picture } from '#src/actions/basic/forms/clash-choice.tsx';
import { useImageUrls } from '#src/actions/basic/images/use-image-urls.ts';
import { clashIn } from '#src/api/clash.ts';
import type { Edit } from '#src/queries/use-typed.ts';
import type { Editing } from '#src/store/projects/project-editing.ts';

const LABELS: Record<ProjectField, string> = {
  title: 'Project name',
  introduction: 'Brief intro',
  tags: 'Tags',
  cover_image_id: 'Cover',
  repo_ids: 'Repositories',
  video_url: 'Video link',
  on_chain_links: 'On-chain links',
  teammates: 'Teammates',
};

interface Props {
  error: unknown;
  editing: Editing;
  revise: Edit<Editing>;
}

export function ProjectClash({ error, editing, revise }: Props): ReactNode {
  const { draft, base } = editing;
  const [ownCover] = useImageUrls(draft.cover ? [draft.cover] : []);
  const clash = clashIn<Project>(error);
  if (!clash) return null;
  const { current } = clash;

  function draw(field: ProjectField, side: ProjectDraft): ReactNode {
    const key = DRAFT_KEYS[field];
    if (key === 'cover') return side.cover && picture(side.cover.url ?? ownCover);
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
