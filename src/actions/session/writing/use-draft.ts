import { type Edit, useTyped } from '#src/queries/use-typed.ts';
import type { Store } from '#src/store/database/database.ts';
import { readDraft, saveDraft } from '#src/store/log/drafts.ts';
import { append } from '#src/store/log/log.ts';
import type { Draft } from '#src/store/outbox/changes.ts';

/** `original` is what an edit starts from. An edit that was emptied is kept, or that would come back. */
export function useDraft(
  store: Store,
  key: string,
  original?: Draft,
): [Draft | undefined, Edit<Draft>] {
  return useTyped(store, key, {
    read: () => readDraft(store, key, original),
    save: (draft) =>
      original ? append(store, { type: 'draft.saved', key, draft }) : saveDraft(store, key, draft),
  });
}
