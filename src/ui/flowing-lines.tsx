import type { ReactNode } from 'react';

/** A text's lines run together as one paragraph, each in its own direction. */
export function FlowingLines({ text }: { text: string }): ReactNode {
  return [...text.matchAll(/.+/g)].flatMap(({ 0: line, index }) => [
    index > 0 && ' ',
    <bdi key={index}>{line}</bdi>,
  ]);
}
