import { ImagePlus } from 'lucide-react';
import { lazy, type ReactNode, useState } from 'react';
import { useSignedInDialog } from '../../actions/signed-in-dialog.tsx';
import { useUser } from '../../queries/session.tsx';
import { useStored } from '../../queries/use-stored.ts';
import { labelOf } from '../../store/changes.ts';
import { POST_DRAFT } from '../../store/drafts.ts';
import { Segmented } from '../../ui/controls.tsx';
import { Avatar } from '../../ui/person.tsx';
import { Tag } from '../../ui/tag.tsx';
import { PostList } from './post-list.tsx';

const PostDialog = lazy(() => import('./post-dialog.tsx'));

type FeedName = 'trending' | 'latest' | 'activities';

const FEEDS: { value: FeedName; label: string }[] = [
  { value: 'trending', label: 'Trending' },
  { value: 'latest', label: 'Latest' },
  { value: 'activities', label: 'Builder Activities' },
];

/** Outlives the tab, so that coming back from a post finds the same feed. */
let lastFeed: FeedName = 'trending';

export default function FeedTab({ sidebar }: { sidebar: ReactNode }): ReactNode {
  const [name, setName] = useState(lastFeed);

  function show(next: FeedName): void {
    lastFeed = next;
    setName(next);
  }

  return (
    <div className="flex items-start gap-6">
      <div className="grid w-full grid-cols-1 gap-3">
        <Segmented className="sm:w-96" label="Feed" options={FEEDS} value={name} onChange={show} />
        <Composer onPosted={() => show('latest')} />
        <PostList key={name} feed={{ name }} />
      </div>
      <aside
        aria-label="Dashboard and trending"
        className="sticky top-33 grid max-h-[calc(100dvh-9rem)] w-80 shrink-0 grid-cols-1 gap-3 overflow-y-auto max-lg:hidden"
      >
        {sidebar}
      </aside>
    </div>
  );
}

function Composer({ onPosted }: { onPosted(): void }): ReactNode {
  const user = useUser();
  const open = useSignedInDialog();
  const draft = useStored('draft', (store) => store.drafts.get(POST_DRAFT))?.draft;
  return (
    <button
      type="button"
      onClick={() => open(PostDialog, { onPosted })}
      className="card flex h-13 items-center gap-3 px-3.5 text-left text-[0.875rem] text-muted hover:border-control"
    >
      {user && <Avatar src={user.avatar} size={28} />}
      {draft && <Tag accent>Draft</Tag>}
      <span className="flex-1 truncate">{draft ? labelOf(draft) : "What's on your mind?"}</span>
      <ImagePlus />
    </button>
  );
}
