// What is kept of a builder's unfinished flows, so that each can be taken up where it was left.
import type { EditBase } from '../api/edit-base.ts';
import type { Repo } from '../api/types.ts';

export interface SubmitProgress {
  /** `submitting`: the request may have arrived, whatever was heard. */
  step: 'choosing' | 'binding' | 'verifying' | 'submitting';
  projectId: number | null;
  trackId: number | null;
}

export interface CreateProgress {
  mode: 'import' | 'blank';
  url: string;
  repo: Repo | null;
  title: string;
}

/** Without a `url`, the file waits on this device. */
export interface DraftImage {
  id: string;
  url?: string;
}

/** The editor's fields as they were typed. */
export interface ProjectDraft {
  title: string;
  introduction: string;
  tags: string;
  cover: DraftImage | null;
  repos: Repo[];
  repoUrl: string;
  videoUrl: string;
  contracts: string;
  teammates: string;
  // A stored draft may lack these.
  story?: string;
  screenshots?: DraftImage[];
  demoUrl?: string;
  slidesUrl?: string;
}

export function imagesOf({ cover, screenshots = [] }: ProjectDraft): DraftImage[] {
  return cover ? [cover, ...screenshots] : screenshots;
}

/**
 * What each field of a draft was edited from, by its name in the request: as the editor showed it,
 * and as the server held it. Of a field that is missing here, that is not known.
 */
export type DraftBase = Partial<Record<string, { shown: unknown; stored: EditBase[string] }>>;

export type Flow =
  /** `gist` is null unless that way of proof was begun. */
  | { kind: 'attest'; gist: string | null }
  | { kind: 'join' }
  | ({ kind: 'create' } & CreateProgress)
  /** The id is the `client_id` that the project will be created with. */
  | { kind: 'add'; id: string; draft: ProjectDraft; base?: DraftBase }
  | { kind: 'edit'; id: number; name: string; draft: ProjectDraft; base?: DraftBase }
  | ({ kind: 'submit' } & SubmitProgress);

export type FlowOf<Kind extends Flow['kind']> = Extract<Flow, { kind: Kind }>;

/** A person can have many drafts, and one of each other flow. */
export function flowKey({ kind, id }: { kind: Flow['kind']; id?: string | number }): string {
  return id === undefined ? kind : `${kind}:${id}`;
}
