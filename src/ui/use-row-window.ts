import { type CSSProperties, type RefObject, useEffectEvent, useLayoutEffect } from 'react';
import { fromEvent } from 'rxjs';

/** Rows come and go in blocks. An even number, so that two columns keep their order. */
const BLOCK = 20;
const BLOCKS_BEHIND = 2;

/** The part of a long list that is drawn. Whoever owns the list keeps it across visits. */
export interface RowWindow {
  /** The place in the whole list of the first row that is drawn. */
  start: number;
  /** The last drawn row is not the last one. */
  cutShort: boolean;
  /** Each drawn row's place after `start`, if some are missing or added. */
  slots?: number[];
  /** Where each block began and the list ended, when they were last drawn. */
  layout: { tops: number[]; height: number };
  moveTo(start: number): void;
}

/**
 * Keeps the drawn rows around the viewport, and returns the style that stands in for the others.
 * A list only grows at its end, so every block that is left out has been measured.
 */
export function useRowWindow(
  element: RefObject<HTMLElement | null>,
  shown: RowWindow | undefined,
  rows: unknown,
): CSSProperties | undefined {
  const paddingTop = (shown?.start && shown.layout.tops[shown.start / BLOCK]) || 0;

  const measure = useEffectEvent(() => {
    const items = element.current?.querySelector('ul')?.children;
    const first = items?.[0]?.getBoundingClientRect().top;
    if (!shown || !items || first === undefined) return;
    let measured = -1;
    for (const [at, item] of [...items].entries()) {
      const block = Math.floor((shown.start + (shown.slots?.[at] ?? at)) / BLOCK);
      if (block <= measured) continue;
      shown.layout.tops[block] = item.getBoundingClientRect().top - first + paddingTop;
      measured = block;
    }
    if (!shown.cutShort) shown.layout.height = element.current?.offsetHeight ?? 0;
  });

  const follow = useEffectEvent(() => {
    if (!shown || !element.current) return;
    const scrolled = -element.current.getBoundingClientRect().top;
    const block = shown.layout.tops.findLastIndex((top) => top <= scrolled);
    shown.moveTo(Math.max(0, block - BLOCKS_BEHIND) * BLOCK);
  });

  useLayoutEffect(() => {
    if (!rows) return;
    measure();
    const scrolls = fromEvent(window, 'scroll').subscribe(() => follow());
    return () => scrolls.unsubscribe();
  }, [rows]);

  if (!shown) return undefined;
  // The rows on screen never move, so the browser has nothing to correct.
  const minHeight = shown.cutShort ? shown.layout.height : undefined;
  return { paddingTop: paddingTop || undefined, minHeight, overflowAnchor: 'none' };
}
