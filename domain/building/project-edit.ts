// How a draft stands to the project that it edits, which may change elsewhere while the draft waits.
import isEqual from 'fast-deep-equal';
import type { EditBase } from '../api/edit-base.ts';
import type { Project } from '../api/types.ts';
import type { DraftBase, ProjectDraft } from './journey.ts';
import {
  contentOf,
  draftOf,
  EMPTY_PROJECT,
  keptContracts,
  type ProjectContent,
  withContracts,
  withoutContracts,
} from './project-draft.ts';
import { listedNames } from './team.ts';

export type ProjectField = keyof ProjectContent;

interface BasedDraft {
  draft: ProjectDraft;
  base?: DraftBase;
}

/** Where a draft holds each field of the request. */
export const DRAFT_KEYS = {
  title: 'title',
  introduction: 'introduction',
  story: 'story',
  screenshot_ids: 'screenshots',
  demo_url: 'demoUrl',
  slides_url: 'slidesUrl',
  tags: 'tags',
  cover_image_id: 'cover',
  repo_ids: 'repos',
  video_url: 'videoUrl',
  on_chain_links: 'contracts',
  teammates: 'teammates',
} as const satisfies Record<ProjectField, keyof ProjectDraft>;

const FIELDS = Object.keys(DRAFT_KEYS) as ProjectField[];

/** In the form of a `base`. */
export function storedFields(project: Project): Record<ProjectField, EditBase[string]> {
  return {
    title: project.title,
    introduction: project.introduction,
    story: project.story ?? '',
    screenshot_ids: project.screenshots?.map(({ id }) => id) ?? [],
    demo_url: project.demo_url ?? null,
    slides_url: project.slides_url ?? null,
    tags: project.tags.map((tag) => tag.display_name),
    cover_image_id: project.cover_image_id,
    repo_ids: project.repos.map((repo) => repo.id),
    video_url: project.files[0]?.url ?? null,
    on_chain_links: project.on_chain_links.map((link) => link.address),
    teammates: listedNames(project),
  };
}

export function editableDraft(project: Project): ProjectDraft {
  return withoutContracts(draftOf(project), keptContracts(project));
}

/** The field keeps what was typed, which will now replace what `project` has. */
export function keepTyped(
  { draft, base }: BasedDraft,
  field: ProjectField,
  project: Project,
): BasedDraft {
  const shown = editableDraft(project)[DRAFT_KEYS[field]];
  return { draft, base: { ...base, [field]: { shown, stored: storedFields(project)[field] } } };
}

export function takeSaved(edit: BasedDraft, field: ProjectField, project: Project): BasedDraft {
  const key = DRAFT_KEYS[field];
  const draft = { ...edit.draft, [key]: editableDraft(project)[key] };
  return keepTyped({ draft, base: edit.base }, field, project);
}

function isChanged({ draft, base }: BasedDraft, field: ProjectField): boolean {
  return !isEqual(draft[DRAFT_KEYS[field]], base?.[field]?.shown);
}

/** Each field that was not changed here takes what the project has now. Without a draft, all do. */
export function follow(edit: BasedDraft | null, project: Project): BasedDraft {
  const { draft, base } = FIELDS.filter((field) => !edit || !isChanged(edit, field)).reduce(
    (next, field) => takeSaved(next, field, project),
    edit ?? { draft: EMPTY_PROJECT },
  );
  return { draft: withoutContracts(draft, keptContracts(project)), base };
}

/** The fields that changed, with the contracts that the project keeps, and what they were before. */
export function changesOf(
  edit: BasedDraft,
  kept: string[],
): Partial<ProjectContent> & { base: EditBase } {
  const content = contentOf(withContracts(edit.draft, kept));
  const changed = FIELDS.filter((field) => isChanged(edit, field));
  const known = Object.entries(edit.base ?? {}).flatMap(([field, was]) =>
    was ? [[field, was.stored]] : [],
  );
  return {
    ...Object.fromEntries(changed.map((field) => [field, content[field]])),
    base: Object.fromEntries(known),
  };
}
