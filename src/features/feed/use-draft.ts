import { type Edit, useTyped } from '#src/queries/use-typed.ts';
import type { Store } from '#src/store/database/database.ts';
import { readDraft, saveDraft } from '#src/store/log/drafts.ts';
import type { Draft } from '#src/store/outbox/changes.ts';

export function useDraft(store: Store, key: string): [Draft | undefined, Edit<Draft>] {
  return useTyped(store, key, {
    read: () => readDraft(store, key),
    save: (draft) => saveDraft(store, key, draft),
  });
}
