import { lazy, type ReactNode, Suspense } from 'react';
import { Boundary } from '#src/ui/boundary.tsx';
import { SkeletonRows } from '#src/ui/states.tsx';

const Parsed = lazy(() => import('./parsed.tsx'));

interface Props {
  text: string;
  /** The level of the heading that it stands under. */
  under?: number;
}

/** The parser loads on demand. If it cannot, the text is shown as it was typed. */
export function Markdown({ text, under = 2 }: Props): ReactNode {
  return (
    <Boundary fallback={<p className="wrap-anywhere whitespace-pre-wrap">{text}</p>}>
      <Suspense fallback={<SkeletonRows count={2} />}>
        <Parsed text={text} under={under} />
      </Suspense>
    </Boundary>
  );
}
