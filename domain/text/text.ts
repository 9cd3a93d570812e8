import { charactersOf } from './characters.ts';
import { isBlank, shortenGaps } from './invisible.ts';

/** No real character needs more; a pile of accents on one letter does not count as one. */
const MAX_UNITS_PER_CHARACTER = 16;
const SEGMENTER_WINDOW = 32 * MAX_UNITS_PER_CHARACTER;

/** In characters as people see them. */
export function lengthOf(text: string): number {
  let length = 0;
  // V8 copies the segmenter's whole input for every segment, so it gets a window at a time.
  for (let at = 0; at < text.length; ) {
    const end = at + SEGMENTER_WINDOW;
    const window = text.slice(at, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end + 1 : end);
    const segments = charactersOf(window);
    // The last may be cut short, so it starts the next window.
    if (end < text.length && segments.length > 1) segments.pop();
    for (const segment of segments) {
      length += Math.ceil(segment.length / MAX_UNITS_PER_CHARACTER);
      at += segment.length;
    }
  }
  return length;
}

export function isWithin(text: string, limit: number): boolean {
  if (text.length <= limit) return true;
  return text.length <= limit * MAX_UNITS_PER_CHARACTER && lengthOf(text) <= limit;
}

/**
 * Text as it is stored, whichever system typed it. Half of a surrogate pair becomes �, and text
 * that shows nothing becomes empty.
 */
export function tidyText(text: string): string {
  const plain = text.replace(/(?![\r\n\t])\p{Cc}/gu, '').replace(/\p{Surrogate}/gu, '\ufffd');
  return isBlank(plain) ? '' : shortenGaps(plain).trim();
}

export function tidyTitle(title: string): string {
  return tidyText(title).replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap));
}
