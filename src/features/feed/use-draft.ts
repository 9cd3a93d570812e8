import { liveQuery } from 'dexie';
import { useEffect, useRef, useState } from 'react';
import type { Draft } from '../../store/changes.ts';
import type { Store } from '../../store/database.ts';
import { readDraft, saveDraft } from '../../store/drafts.ts';

type Edit = (change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;

/**
 * A draft that is logged at every keystroke, and follows what other tabs do to it. It is held here
 * as well: a field cannot wait for the database, and the text must survive a move to other storage.
 */
export function useDraft(store: Store, key: string): [Draft | undefined, Edit] {
  const [draft, setDraft] = useState<Draft>();
  const latest = useRef(draft);
  const unsaved = useRef(false);

  useEffect(() => {
    // Read afresh, and drop the result if a key was pressed meanwhile: it would undo that key.
    async function adopt(): Promise<void> {
      const before = latest.current;
      const saved = await readDraft(store, key);
      if (unsaved.current || latest.current !== before) return;
      latest.current = saved;
      setDraft(saved);
    }
    const changes = liveQuery(() => store.drafts.get(key)).subscribe(() => {
      adopt().catch(console.warn);
    });
    return () => changes.unsubscribe();
  }, [store, key]);

  const edit: Edit = (change) => {
    const current = latest.current;
    if (!current) return;
    const next = { ...current, ...(typeof change === 'function' ? change(current) : change) };
    latest.current = next;
    unsaved.current = true;
    setDraft(next);
    // A full disk has its own notice.
    saveDraft(store, key, next).then(() => {
      if (latest.current === next) unsaved.current = false;
    }, console.warn);
  };
  return [draft, edit];
}
