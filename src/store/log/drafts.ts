import { isBlank as showsNothing } from '#domain/text/invisible.ts';
import { randomId, type Store } from '../database/database.ts';
import type { Draft } from '../outbox/changes.ts';
import { append } from './log.ts';

export const POST_DRAFT = 'post';
export const EMPTY_DRAFT: Draft = {
  title: '',
  content: '',
  topic: null,
  project: null,
  images: [],
};

export function commentDraftKey(postId: string): string {
  return `comment:${postId}`;
}

/** Of a post or a comment that is being edited. */
export function editDraftKey(id: string): string {
  return `rewrite:${id}`;
}

export function isBlank({ title, content, images }: Draft): boolean {
  return showsNothing(title + content) && images.length === 0;
}

export async function readDraft(store: Store, key: string, orElse = EMPTY_DRAFT): Promise<Draft> {
  return (await store.drafts.get(key))?.draft ?? orElse;
}

export function saveDraft(store: Store, key: string, draft: Draft): Promise<void> {
  const { title, content, topic, project, images } = draft;
  const empty = !title && !content && !topic && !project && images.length === 0;
  return append(
    store,
    empty ? { type: 'draft.cleared', key } : { type: 'draft.saved', key, draft },
  );
}

/** Keeps an image until no draft or intent names it. Returns its id. */
export async function saveFile(store: Store, bytes: ArrayBuffer): Promise<string> {
  const id = randomId();
  await store.atomically(() => store.files.add({ id, bytes, savedAt: store.now() }));
  return id;
}
