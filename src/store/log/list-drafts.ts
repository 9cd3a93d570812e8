import type { Flow } from '#domain/building/journey.ts';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { addProjectPath, editProjectPath, postPath } from '#domain/web/page-paths.ts';
import { readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { commentDraftKey, editDraftKey, isBlank, POST_DRAFT } from './drafts.ts';
import type { NewEvent } from './events.ts';
import type { FormDraft } from './form-drafts.ts';
import type { DraftRow, FlowRow } from './projections.ts';

export interface ListedDraft {
  key: string;
  seq: number;
  title: string;
  text: string;
  /** Where to go on with it. Missing for a comment whose post is not on the device. */
  path: string | undefined;
  /** The event that discards it. */
  ending: NewEvent;
}

/** Every draft of any kind, the latest first. */
export async function listDrafts(store: Store): Promise<ListedDraft[]> {
  const rows = await store.drafts.filter(({ draft }) => !isBlank(draft)).toArray();
  const texts = await Promise.all(rows.map((row) => listText(store, row)));
  const projects = (await store.flows.toArray()).flatMap(listProject);
  return [...texts, ...projects].sort((a, b) => b.seq - a.seq);
}

async function listText(store: Store, { key, seq, draft }: DraftRow): Promise<ListedDraft> {
  const listed = { key, seq, text: draft.content, ending: { type: 'draft.cleared', key } } as const;
  if ('path' in draft) return { ...listed, title: draft.title, path: (draft as FormDraft).path };
  if (key === POST_DRAFT) {
    const text = [draft.title, draft.content].filter(Boolean).join('\n') || labelOf(draft);
    return { ...listed, title: t('New post'), text, path: '/?open_post_modal=true#feed' };
  }
  if (key.startsWith(editDraftKey(''))) {
    const id = key.slice(editDraftKey('').length);
    const comment = (await readEntity(store, 'comment', id))?.value;
    const host = (await readEntity(store, 'post', comment?.post_id ?? id))?.value;
    const path = host ? postPath(host.user.username, host.slug) : undefined;
    const text = `${draft.title}\n${draft.content}`.trim();
    return {
      ...listed,
      title: comment ? t('Changes to a comment') : t('Changes to a post'),
      text,
      path,
    };
  }
  const post = (await readEntity(store, 'post', key.slice(commentDraftKey('').length)))?.value;
  if (post) {
    const path = postPath(post.user.username, post.slug);
    return { ...listed, title: t('Comment on “{post}”', { post: labelOf(post) }), path };
  }
  const title = post === null ? t('Comment on a deleted post') : t('Comment');
  return { ...listed, title, path: undefined };
}

function listProject({ flow, seq, progress }: FlowRow): ListedDraft[] {
  if (!('draft' in progress)) return [];
  const name = draftName(progress);
  return [
    {
      key: flow,
      seq,
      title:
        progress.kind === 'add'
          ? t('New project “{name}”', { name })
          : t('Changes to “{entry}”', { entry: name }),
      text: progress.draft.introduction,
      path: draftPath(progress),
      ending: { type: 'flow.ended', flow },
    },
  ];
}

type ProjectFlow = Extract<Flow, { draft: unknown }>;

export function draftName({ draft }: ProjectFlow): string {
  return labelOf({ title: draft.title, content: t('Untitled') });
}

export function draftPath(flow: ProjectFlow): string {
  return flow.kind === 'add' ? addProjectPath(flow.id) : editProjectPath(flow.name);
}
