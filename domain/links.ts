// linkify-it is not used: it takes Thai, Chinese or an emoji after a host for a part of the host.

/** A link inside another one follows a separator, as in `?next=https://…`. Any other starts anew. */
export const SECOND_LINK = /(?<![/=?#:+]|%\w\w)https?:\/\//iu;

/** One or more of these characters, up to a second link, an emoji or something invisible. */
const runOf = (character: string): string =>
  String.raw`(?:(?!${SECOND_LINK.source}|[\p{ExtPict}\p{DI}]|.\ufe0f?\u20e3)${character})+`;

const LETTER = String.raw`\p{L}\p{N}\p{M}`;
const LATIN = String.raw`\p{sc=Latin}\d\u0300-\u036f`;
/** Many scripts put no space after a link, so a label that starts in Latin letters ends with them. */
const labelWith = (signs: string): string =>
  `(?:${runOf(`[${LATIN}${signs}]`)}|(?![${LATIN}${signs}])${runOf(`[${LETTER}${signs}]`)})`;
const TOP_LABEL = String.raw`(?=\p{L})(?:xn--[a-z\d-]+|${labelWith('')})`;
const HOST = [
  String.raw`\[[\da-f:.]+\]`,
  String.raw`\d+(?:\.\d+){3}(?!\.?[a-z\d-])`,
  String.raw`${runOf(`[${LETTER}_-]`)}(?:\.${labelWith('_-')})*\.${TOP_LABEL}\.?`,
  `(?=[a-z])${labelWith('_-')}`,
].join('|');

/** ASCII punctuation, an apostrophe and an en dash occur inside paths. That of other scripts does not. */
const PATH = runOf(
  String.raw`(?:[!#-;=?-_a-~’]|[^\0-\x9f\s—…•←-⇿\p{Cf}\p{QMark}\p{Term}\p{EPres}\u3000-\u303f\uff00-\uff65])`,
);
const WEB_LINK = String.raw`https?://(?:[\w.:%+-]+@)?(?:${HOST})(?::\d+)?(?:(?=[/?#])${PATH})?`;

/** Made on first use: it loads Unicode's tables, which would hold up the first screen. */
let webLink: RegExp | undefined;

export interface TextPart {
  text: string;
  /** Where it starts in the whole. */
  at: number;
  /** Always http or https. */
  href?: string;
}

/** Splits text into plain runs and web links. Joined again, the parts are the text. */
export function splitLinks(text: string): TextPart[] {
  webLink ??= new RegExp(WEB_LINK, 'giu');
  const parts: TextPart[] = [];
  let at = 0;
  for (const match of text.matchAll(webLink)) {
    const link = withoutTrailingPunctuation(upToLoneBracket(match[0]), text[match.index - 1]);
    const href = asHref(link);
    if (!href) continue;
    parts.push({ text: text.slice(at, match.index), at }, { text: link, at: match.index, href });
    at = match.index + link.length;
  }
  return [...parts, { text: text.slice(at), at }].filter((part) => part.text !== '');
}

/** Brackets belong to a link only in pairs. */
function upToLoneBracket(link: string): string {
  const open: number[] = [];
  for (const { 0: bracket, index } of link.matchAll(/[()[\]{}]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    else if (open.pop() === undefined) return link.slice(0, index);
  }
  return link.slice(0, open[0]);
}

/** A link can end in `_` or `~`, unless the same sign before it makes the two Markdown. */
function withoutTrailingPunctuation(link: string, before = ''): string {
  const signs = `.,;:!?'’*|–${'_~'.includes(before) ? before : ''}`;
  let end = link.length;
  while (signs.includes(link.charAt(end - 1))) end -= 1;
  return link.slice(0, end);
}

/** `https://bank.example@elsewhere.example` is not where it looks, so it stays text. */
function asHref(link: string): string | null {
  try {
    const url = new URL(link);
    return url.username || url.password ? null : url.href;
  } catch {
    return null;
  }
}
