import { MessageSquareDashed } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useContest } from '#src/queries/contest.ts';
import { useKeptRows } from '#src/queries/use-kept-rows.ts';
import { useLongList } from '#src/queries/use-list.ts';
import type { Feed } from '#src/store/feed/feed-cache.ts';
import { postList } from '#src/store/feed/feed-lists.ts';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { PostCard } from './post-card.tsx';

export function PostList({ feed }: { feed: Feed }): ReactNode {
  const list = useKeptRows(useLongList(postList(feed, useContest().organization_id)));
  const title = feed.name === 'activities' ? t('More to come') : t('No data found');
  const text =
    feed.name === 'following'
      ? t('Follow or back someone, and their posts and work show here.')
      : undefined;
  return (
    <InfiniteList
      list={list}
      frame="card"
      empty={<EmptyState icon={MessageSquareDashed} title={title} text={text} />}
    >
      {(posts) => (
        <ul aria-label={t('Posts')} data-skippable className="grid grid-cols-1 gap-3">
          {posts.map((post) => (
            <li key={post.id}>
              <PostCard post={post} from={feed.name} />
            </li>
          ))}
        </ul>
      )}
    </InfiniteList>
  );
}
