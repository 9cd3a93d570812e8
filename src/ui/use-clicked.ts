import { useEffect, useState } from 'react';

/** The store should show a write long before this. If it does not, the store is right. */
const GIVE_UP = 2000;

/**
 * A stored switch that shows each click at once. Without it, a second click made before the
 * database had answered would repeat the first.
 */
export function useClicked(
  stored: boolean,
): [shown: boolean, click: (value: boolean, writing: Promise<boolean>) => void] {
  const [last, setLast] = useState<{ value: boolean; written: boolean } | null>(null);
  if (last?.written && last.value === stored) setLast(null);

  useEffect(() => {
    if (!last?.written) return;
    const timer = setTimeout(() => setLast(null), GIVE_UP);
    return () => clearTimeout(timer);
  }, [last]);

  function click(value: boolean, writing: Promise<boolean>): void {
    const mine = { value, written: false };
    setLast(mine);
    void writing.then((kept) => {
      const next = kept ? { value, written: true } : null;
      setLast((current) => (current === mine ? next : current));
    });
  }

  return [last?.value ?? stored, click];
}
