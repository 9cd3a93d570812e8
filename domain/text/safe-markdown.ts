// What a page may draw of someone's Markdown. The tree that comes out holds no HTML, no image and
// no reference, and each of its links has passed the rules for a typed link.

import type { Nodes, Root, RootContent } from 'mdast';
import { t } from '../language/t.ts';
import { splitLinks } from '../links.ts';
import { shortenGaps } from './invisible.ts';
import { parseMarkdown } from './markdown.ts';
import { parseWebLink } from './web-link.ts';

/** What lies deeper is shown as it was typed. */
const MAX_DEPTH = 16;
/** `.md` is also a country's domain. */
const MARKDOWN_FILE = /^[^/]+\.md(?:#|$)/i;

export function safeMarkdown(typed: string): Root {
  const text = shortenGaps(typed);
  const root = parseMarkdown(text);
  // Of two definitions, the first counts.
  const defined = new Map(
    root.children
      .toReversed()
      .flatMap((node) => (node.type === 'definition' ? [[node.identifier, node.url]] : [])),
  );

  function clean(node: RootContent, depth: number, inLink: boolean): RootContent[] {
    const inner = (linked: boolean): RootContent[] =>
      'children' in node ? node.children.flatMap((child) => clean(child, depth + 1, linked)) : [];
    const { start, end } = node.position ?? {};
    if (depth > MAX_DEPTH) return [plain(text.slice(start?.offset, end?.offset))];
    if (node.type === 'definition') return [];
    if (node.type === 'text') return inLink ? [node] : withLinks(node.value);
    if (node.type === 'html') return [plain(node.value)];
    if ('url' in node || 'referenceType' in node) {
      const url = 'url' in node ? node.url : (defined.get(node.identifier) ?? '');
      const label = 'children' in node ? inner(true) : [plain(node.alt || t('Image'))];
      return inLink ? label : link(url, label);
    }
    return ['children' in node ? ({ ...node, children: inner(inLink) } as RootContent) : node];
  }

  return { type: 'root', children: root.children.flatMap((node) => clean(node, 0, false)) };
}

function plain(value: string): RootContent {
  return { type: 'text', value };
}

function anchor(url: string, children: RootContent[]): RootContent {
  return { type: 'link', url, children } as RootContent;
}

function withLinks(text: string): RootContent[] {
  return splitLinks(text).map(({ text: part, href }) =>
    href ? anchor(href, [plain(part)]) : plain(part),
  );
}

function wordsOf(node: Nodes): string {
  if ('children' in node) return node.children.map(wordsOf).join('');
  return 'value' in node ? node.value : '';
}

/** One that is refused, or whose words name another site, shows its address after those words. */
function link(url: string, label: RootContent[]): RootContent[] {
  const href = MARKDOWN_FILE.test(url) ? null : parseWebLink(url);
  const words = label.map(wordsOf).join('');
  const isHonest = (target: string): boolean =>
    splitLinks(words).every((part) => !part.href || hostOf(part.href) === hostOf(target));
  if (href && isHonest(href)) return [anchor(href, words.trim() ? label : [plain(href)])];
  const address = url.replace(/^mailto:/i, '');
  const addsNothing = !address || address === words || address.startsWith('#');
  return addsNothing ? label : [...label, ...withLinks(` (${address})`)];
}

function hostOf(href: string): string {
  return new URL(href).host;
}
