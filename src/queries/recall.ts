import { createContext, use, useState } from 'react';

/**
 * What was typed but is too slight or too private to store. It outlasts its dialog or page, and
 * goes with the tab or the viewer.
 */
export const RecallContext = createContext(new Map<string, unknown>());

/** A field's state. `forget` leaves it on screen, but it will not come back. */
export function useRecalled(
  key: string,
): [text: string | undefined, type: (text: string) => void, forget: () => void] {
  const recalled = use(RecallContext);
  const [last, setLast] = useState<{ key: string; text: string }>();
  function type(text: string): void {
    recalled.set(key, text);
    setLast({ key, text });
  }
  function forget(): void {
    if (text !== undefined) setLast({ key, text });
    recalled.delete(key);
  }
  const text = last?.key === key ? last.text : (recalled.get(key) as string | undefined);
  return [text, type, forget];
}
