import type { ReactNode } from 'react';
import { formatMoment } from '#domain/text/display.ts';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';

interface Writing {
  content: string;
  user: { username: string };
  created_at: string;
}

/** The start of a post, with who wrote it and when. */
export function Excerpt({ of: { content, user, created_at } }: { of: Writing }): ReactNode {
  return (
    <>
      <p className="line-clamp-3">
        <FlowingLines text={content} />
      </p>
      <p className="mt-0.5 text-caption">
        @{user.username} · {formatMoment(Date.parse(created_at))}
      </p>
    </>
  );
}
