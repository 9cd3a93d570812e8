import { withoutInvisible } from './invisible.ts';

/** Persian and Indic words are spelled with these, also in a link. */
const JOINER_IN_WORD = /((?<=[^ -~])[\u200c\u200d](?![ -~])(?=\p{L}))/u;
const MARKDOWN_LINK = /^!?\[[^\]]*\]\((\S+)(?: "[^"]*")?\)\.?$/;
const OPENING = /[\s<`*\p{Ps}\p{Quotation_Mark}]/u;
const CLOSING = /[\s>`*…\p{Quotation_Mark}\p{Terminal_Punctuation}]/u;

/** Removes what copying picks up: invisible characters, brackets, quotes and a sentence's end. */
export function unwrapPasted(text: string): string {
  const pieces = text.split(JOINER_IN_WORD);
  const plain = pieces.map((piece, at) => (at % 2 ? piece : withoutInvisible(piece))).join('');
  const letters = [...(MARKDOWN_LINK.exec(plain.trim())?.[1] ?? plain)];
  const first = letters.findIndex((letter) => !OPENING.test(letter));
  const inner = first < 0 ? [] : letters.slice(first);

  // A closing bracket stays if it was opened inside, as in `/wiki/Tide_(disambiguation)`.
  const count = (kind: RegExp): number => inner.filter((letter) => kind.test(letter)).length;
  let unopened = count(/\p{Pe}/u) - count(/\p{Ps}/u);
  const last = inner.findLastIndex((letter) =>
    /\p{Pe}/u.test(letter) ? unopened-- <= 0 : !CLOSING.test(letter),
  );
  return inner.slice(0, last + 1).join('');
}
