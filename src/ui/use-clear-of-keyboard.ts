import type { CSSProperties } from 'react';
import { useEffect, useState } from 'react';
import { fromEvent, merge, startWith } from 'rxjs';

/** The part of the screen that the keyboard leaves, as a style. iOS lays it over the page, where Android resizes. */
export function useClearOfKeyboard(): CSSProperties | undefined {
  const [box, setBox] = useState<CSSProperties>();
  useEffect(() => {
    const view = window.visualViewport;
    if (!view) return;
    const changes = merge(fromEvent(view, 'resize'), fromEvent(view, 'scroll'))
      .pipe(startWith(null))
      .subscribe(() => {
        const isCovered = view.scale === 1 && view.height < innerHeight - 1;
        setBox(isCovered ? { top: view.offsetTop, height: view.height } : undefined);
      });
    return () => changes.unsubscribe();
  }, []);

  const height = box?.height;
  useEffect(() => {
    if (height) document.activeElement?.scrollIntoView({ block: 'nearest' });
  }, [height]);
  return box;
}
