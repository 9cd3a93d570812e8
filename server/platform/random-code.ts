import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH } from '#domain/people/invitation.ts';

/** 60 bits, to be read aloud and typed. */
export function randomCode(): string {
  const letter = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, letter).join('');
}
