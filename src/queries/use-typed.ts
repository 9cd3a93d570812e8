import { liveQuery } from 'dexie';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Store } from '#src/store/database/database.ts';

export type Edit<Value> = (change: Partial<Value> | ((value: Value) => Partial<Value>)) => void;

interface Keeping<Value> {
  read(): Promise<Value>;
  save(value: Value): Promise<void>;
  /** Lets typing begin before the first read. `save` must then add to what is stored. */
  initial?: Value;
}

/**
 * A form that is logged at every keystroke, and follows what other tabs do to it. It is held here
 * as well: a field cannot wait for the database, and the text must survive a move to other storage.
 */
export function useTyped<Value extends object | null>(
  store: Store | undefined,
  key: string,
  { read, save, initial }: Keeping<Value>,
): [Value | undefined, Edit<NonNullable<Value>>] {
  const [value, setValue] = useState(initial);
  const latest = useRef(value);
  const unsaved = useRef(false);
  const readNow = useEffectEvent(read);

  useEffect(() => {
    // Read afresh, and drop the result if a key was pressed meanwhile: it would undo that key.
    async function adopt(): Promise<void> {
      const before = latest.current;
      const saved = await readNow();
      if (unsaved.current || latest.current !== before) return;
      latest.current = saved;
      setValue(saved);
    }
    const changes = liveQuery(async () => readNow()).subscribe(() => {
      adopt().catch(console.warn);
    });
    return () => changes.unsubscribe();
  }, [store, key]);

  const edit: Edit<NonNullable<Value>> = (change) => {
    const current = latest.current;
    if (!current) return;
    const next = { ...current, ...(typeof change === 'function' ? change(current) : change) };
    latest.current = next;
    unsaved.current = true;
    setValue(next);
    // A full disk has its own notice.
    save(next).then(() => {
      if (latest.current === next) unsaved.current = false;
    }, console.warn);
  };
  return [value, edit];
}
