import { Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { formatCreated } from '#domain/text/display.ts';
import { postPath } from '#domain/web/page-paths.ts';
import { serverNow } from '#src/queries/server.ts';
import { useList } from '#src/queries/use-list.ts';
import { postList } from '#src/store/feed/feed-lists.ts';
import { FlowingLines } from '#src/ui/flowing-lines.tsx';

/** In brief, as each is in the feed below too. */
export function Pinned(): ReactNode {
  const { rows = [] } = useList(postList({ name: 'pinned' }));
  if (rows.length === 0) return null;
  return (
    <ul aria-label={t('Pinned announcements')} className="card divide-y overflow-hidden">
      {rows.map((post) => (
        <li key={post.id}>
          <Link
            href={postPath(post.user.username, post.slug)}
            className="flex gap-3 px-4 py-3 -outline-offset-2 hover:bg-raised"
          >
            <Pin className="mt-0.5 text-accent-text" />
            <span className="wrap-anywhere grid min-w-0 grid-cols-1 gap-0.5">
              <span className="text-caption text-muted">
                {t('From the organisers · {time}', {
                  time: formatCreated(Date.parse(post.created_at), serverNow()),
                })}
              </span>
              <span className="text-name">
                <bdi>{post.title || labelOf(post)}</bdi>
              </span>
              <span className="line-clamp-2 text-muted empty:hidden">
                <FlowingLines text={post.content} />
              </span>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
