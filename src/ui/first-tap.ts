import type { MouseEvent } from 'react';

const DOUBLE_TAP = 400;

let lastAt = Number.NEGATIVE_INFINITY;

/** For a button that removes its own row: a double tap's second half would land on the next row's. */
export function firstTap(remove: () => void): (event: MouseEvent) => void {
  return ({ detail, timeStamp, nativeEvent }) => {
    // Not every browser counts a finger's taps in `detail`.
    const isTouch = (nativeEvent as PointerEvent).pointerType === 'touch';
    const isSecond = detail > 1 || (isTouch && timeStamp - lastAt < DOUBLE_TAP);
    lastAt = timeStamp;
    if (!isSecond) remove();
  };
}
