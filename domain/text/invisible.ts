/** Characters that draw nothing and are not white space, as the inside of a character class. */
const INVISIBLE = String.raw`\p{Default_Ignorable_Code_Point}\p{Cf}\u2800\ufffc\u{1d159}`;

const ANY_INVISIBLE = new RegExp(`[${INVISIBLE}]`, 'gu');
const VISIBLE = new RegExp(String.raw`[^\s\p{Cc}${INVISIBLE}]`, 'u');
const LONG_GAP = new RegExp(String.raw`\n(?:[\t\p{Zs}${INVISIBLE}]*\n){3,}`, 'gu');

/** For what is compared or looked up. Prose needs them, to join emoji and to shape words. */
export function withoutInvisible(text: string): string {
  return text.replace(ANY_INVISIBLE, '');
}

export function isBlank(text: string): boolean {
  return !VISIBLE.test(text);
}

/** At most two lines in a row show nothing. */
export function shortenGaps(text: string): string {
  return text.replace(/\r\n?|[\u2028\u2029]/g, '\n').replace(LONG_GAP, '\n\n\n');
}
