import type { Nodes, Root, Table } from 'mdast';
import { createElement, Fragment, type ReactNode } from 'react';
import { OutsideLink } from './outside-link.tsx';

const HEADINGS = ['text-heading text-[1.125rem]', 'text-heading', 'text-name'];
const BLOCKS = 'grid min-w-0 grid-cols-1 gap-3';
/** A keyboard must be able to scroll it. */
const SCROLLS = { tabIndex: 0, className: 'overflow-x-auto rounded-lg border' };

interface Props {
  /** Its links are drawn as they are, so they must have been checked. */
  tree: Root;
  /** The level of the heading that it stands under. */
  under: number;
}

export function MarkdownTree({ tree, under }: Props): ReactNode {
  const top = Math.min(...tree.children.map((node) => (node.type === 'heading' ? node.depth : 6)));

  function inside(node: { children: Nodes[] }): ReactNode {
    return createElement(Fragment, null, ...node.children.map(draw));
  }

  function table({ align, children: [head, ...rows] }: Table): ReactNode {
    const row = (cell: 'th' | 'td', cells: Table['children'][number]['children'] = []): ReactNode =>
      createElement(
        'tr',
        { className: cell === 'th' ? 'bg-raised' : 'border-t' },
        ...cells.map((node, at) => {
          const style = { textAlign: align?.[at] ?? 'start' } as const;
          return createElement(cell, { className: 'px-3 py-1.5', style }, inside(node));
        }),
      );
    return (
      <div {...SCROLLS}>
        <table className="wrap-normal w-full">
          <thead>{row('th', head?.children)}</thead>
          {createElement('tbody', null, ...rows.map(({ children }) => row('td', children)))}
        </table>
      </div>
    );
  }

  function draw(node: Nodes): ReactNode {
    switch (node.type) {
      case 'text':
        return node.value;
      case 'paragraph':
        return <p dir="auto">{inside(node)}</p>;
      case 'heading': {
        const rank = Math.max(0, node.depth - top);
        const className = `mt-2 first:mt-0 ${HEADINGS[Math.min(rank, 2)]}`;
        const name = `h${Math.min(6, under + 1 + rank)}`;
        return createElement(name, { className, dir: 'auto' }, inside(node));
      }
      case 'list': {
        const className = `space-y-1 ps-6 ${node.ordered ? 'list-decimal' : 'list-disc'}`;
        const props = { className, start: node.start, dir: 'auto' };
        return createElement(node.ordered ? 'ol' : 'ul', props, inside(node));
      }
      case 'listItem':
        return <li className="space-y-1">{inside(node)}</li>;
      case 'blockquote':
        return (
          <blockquote className={`${BLOCKS} border-s-2 ps-3 text-muted`}>{inside(node)}</blockquote>
        );
      case 'code':
        return (
          <div {...SCROLLS}>
            <pre className="w-max min-w-full bg-raised p-3 text-caption">{node.value}</pre>
          </div>
        );
      case 'inlineCode':
        return <code className="rounded-md bg-raised px-1">{node.value}</code>;
      case 'link':
        return (
          <OutsideLink
            href={node.url}
            rel="noreferrer nofollow ugc"
            className="text-accent-text underline"
          >
            {inside(node)}
          </OutsideLink>
        );
      case 'emphasis':
        return <em>{inside(node)}</em>;
      case 'strong':
        return <strong className="font-[550]">{inside(node)}</strong>;
      case 'delete':
        return <s>{inside(node)}</s>;
      case 'break':
        return <br />;
      case 'thematicBreak':
        return <hr />;
      case 'table':
        return table(node);
      default:
        return null;
    }
  }

  return <div className={`${BLOCKS} wrap-anywhere text-[0.875rem]/[1.5rem]`}>{inside(tree)}</div>;
}
