import { createHash } from 'node:crypto';

/** From 0 up to 1, and the same for the same words: every demo has the same people and posts. */
export function chance(...words: (string | number)[]): number {
  return createHash('sha256').update(words.join('/')).digest().readUInt32BE() / 2 ** 32;
}
