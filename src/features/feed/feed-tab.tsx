import { ImagePlus, Users } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { labelOf } from '#domain/feed/label.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { outdated$ } from '#src/signals.ts';
import { topicsResource } from '#src/store/cache/resources.ts';
import { isBlank, POST_DRAFT, readDraft } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { Avatar } from '#src/ui/person.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';
import { Pinned } from './pinned.tsx';
import { PostList } from './post-list.tsx';

const PostDialog = lazy(() => import('#src/actions/session/writing/post-dialog.tsx'));

type FeedName = 'trending' | 'latest' | 'following' | 'activities';

const FEEDS: { value: FeedName; label: string }[] = [
  { value: 'trending', label: 'Trending' },
  { value: 'latest', label: 'Latest' },
  { value: 'activities', label: 'Builder Activities' },
  { value: 'following', label: 'Following' },
];

/** Outlives the tab, so that coming back from a post finds the same feed. */
let lastFeed: FeedName = 'trending';

export default function FeedTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const [name, setName] = useState(lastFeed);
  const user = useUser();
  const gate = useGate();

  function show(next: FeedName): void {
    lastFeed = next;
    setName(next);
  }

  return (
    <WithSidebar sidebar={sidebar}>
      <Segmented
        className="max-[25rem]:text-caption sm:w-md"
        label="Feed"
        options={FEEDS}
        value={name}
        onChange={(next) => (next === name ? outdated$.next() : show(next))}
      />
      <Composer onPosted={() => show('latest')} />
      <Pinned />
      {name === 'following' && !user ? (
        <div className="card">
          <EmptyState
            icon={Users}
            title="Your own feed"
            text="It has the posts and the work of the people whom you follow or back."
          >
            <Button variant="primary" onClick={() => gate()}>
              Sign in to see it
            </Button>
          </EmptyState>
        </div>
      ) : (
        <PostList key={name} feed={{ name }} />
      )}
    </WithSidebar>
  );
}

function Composer({ onPosted }: { onPosted(): void }): ReactNode {
  const user = useUser();
  const open = useSignedInDialog();
  const saved = useStored('draft', (store) => readDraft(store, POST_DRAFT));
  const draft = saved && !isBlank(saved) ? saved : null;
  // Fetched now, so that the dialog has them offline.
  useResource(topicsResource);
  const compose = (): void => open(PostDialog, { onPosted }, { kind: 'post' });
  useLinkFlag(user && ['open_post_modal'], compose);
  return (
    <button
      type="button"
      onClick={compose}
      className="card flex h-13 items-center gap-3 px-3.5 text-left text-[0.875rem] text-muted hover:border-control"
    >
      {user && <Avatar src={user.avatar} size={28} />}
      {draft && <Tag accent>Draft</Tag>}
      <span className="flex-1 truncate">{draft ? labelOf(draft) : "What's on your mind?"}</span>
      <ImagePlus />
    </button>
  );
}
