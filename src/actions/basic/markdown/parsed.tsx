import { type ReactNode, useMemo } from 'react';
import { safeMarkdown } from '#domain/text/safe-markdown.ts';
import { MarkdownTree } from '#src/ui/markdown-tree.tsx';

export default function Parsed({ text, under }: { text: string; under: number }): ReactNode {
  return <MarkdownTree tree={useMemo(() => safeMarkdown(text), [text])} under={under} />;
}
