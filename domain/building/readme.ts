import type { Nodes } from 'mdast';
import { shortenGaps } from '../text/invisible.ts';
import { parseMarkdown } from '../text/markdown.ts';
import { tidyText } from '../text/text.ts';
import { MAX_STORY } from './project.ts';

type Edit = [from: number, to: number, text: string];

const MARKUP = /<!--[\s\S]*?-->|<[^<>]*>/g;
const ABSOLUTE = /^(?:[a-z][a-z\d+.-]*:|\/\/|#)/i;

interface Readme {
  text: string;
  /** In its repository. */
  path: string;
  /** The web address of the repository's files, with a slash at its end. */
  files_url: string;
}

/**
 * Leaves out the title, the pictures and the HTML, and makes links to the repository's files whole.
 * One that is too long ends after the last block that fits.
 */
export function storyFromReadme({ text, path, files_url }: Readme): {
  story: string;
  isCut: boolean;
} {
  const root = parseMarkdown(text);
  const [first] = root.children;

  function editsOf(node: Nodes): Edit[] {
    const [from, to] = spanOf(node);
    const isTitle = node === first && node.type === 'heading' && node.depth === 1;
    if (isTitle || isPicture(node)) return [[from, to, '']];
    if (node.type === 'html') {
      const words = node.value.replace(/<br\s*\/?>/gi, ' ').replace(MARKUP, '');
      return [[from, to, words.includes('\n') ? words.replace(/^[ \t]+/gm, '') : words]];
    }
    const edits = 'children' in node ? node.children.flatMap(editsOf) : [];
    if (!('url' in node) || !node.url || ABSOLUTE.test(node.url)) return edits;
    // The address follows the label, which may spell the same.
    const afterLabel = text.indexOf(node.type === 'link' ? '](' : ']:', edits.at(-1)?.[1] ?? from);
    const at = text.indexOf(node.url, afterLabel);
    if (at < from || at >= to) return edits;
    const { pathname, search, hash } = new URL(node.url.replaceAll('\\', ''), `file:///${path}`);
    return [...edits, [at, at + node.url.length, files_url + pathname.slice(1) + search + hash]];
  }

  const edited = editsOf(root).reduceRight(
    (rest, [from, to, put]) => rest.slice(0, from) + put + rest.slice(to),
    text,
  );
  const whole = tidyText(shortenGaps(edited));
  if (whole.length <= MAX_STORY) return { story: whole, isCut: false };
  const ends = parseMarkdown(whole).children.map((block) => spanOf(block)[1]);
  const end = ends.findLast((at) => at <= MAX_STORY) ?? MAX_STORY;
  return { story: tidyText(whole.slice(0, end)), isCut: true };
}

function spanOf({ position }: Nodes): [from: number, to: number] {
  return [position?.start.offset ?? 0, position?.end.offset ?? 0];
}

/** Also a badge, which is a link around one. */
function isPicture(node: Nodes): boolean {
  if (node.type === 'link' || node.type === 'linkReference') return node.children.every(isPicture);
  return node.type === 'image' || node.type === 'imageReference';
}
