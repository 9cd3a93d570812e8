import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { formatDay } from '#domain/text/display.ts';
import { postPath } from '#domain/web/page-paths.ts';
import { useList } from '#src/queries/use-list.ts';
import { postList } from '#src/store/feed/feed-lists.ts';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';

/** The team's own posts about the project, newest first. */
export function Updates({ name }: { name: string }): ReactNode {
  const list = useList(postList({ name: 'updates', project: name }));
  if (!list.rows?.length) return null;
  return (
    <Panel title={t('Updates')} className="sm:px-6">
      <InfiniteList list={list} empty={null}>
        {(posts) => (
          <ul className="divide-y border-t">
            {posts.map((post) => (
              <li key={post.id} className="flex items-baseline gap-3 py-2.5 last:pb-0">
                <span className="w-14 shrink-0 text-caption text-muted">
                  {formatDay(post.created_at)}
                </span>
                <Link
                  href={postPath(post.user.username, post.slug)}
                  className="wrap-anywhere min-w-0 hover:underline"
                >
                  <bdi>{labelOf(post)}</bdi>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}
