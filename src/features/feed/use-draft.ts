import { useEffect, useRef, useState } from 'react';
import type { Draft } from '../../store/changes.ts';
import type { Store } from '../../store/database.ts';
import { readDraft, saveDraft } from '../../store/drafts.ts';

type Edit = (change: Partial<Draft> | ((draft: Draft) => Partial<Draft>)) => void;

/**
 * A draft that is logged at every keystroke. What is being typed is held here as well, as a field
 * cannot wait for the database, and so that it survives a move to other storage.
 */
export function useDraft(store: Store, key: string): [Draft | undefined, Edit] {
  const [draft, setDraft] = useState<Draft>();
  const latest = useRef(draft);

  useEffect(() => {
    void readDraft(store, key).then((saved) => {
      latest.current ??= saved;
      setDraft(latest.current);
    });
  }, [store, key]);

  const edit: Edit = (change) => {
    const current = latest.current;
    if (!current) return;
    latest.current = { ...current, ...(typeof change === 'function' ? change(current) : change) };
    setDraft(latest.current);
    // A full disk has its own notice.
    saveDraft(store, key, latest.current).catch(console.warn);
  };
  return [draft, edit];
}
