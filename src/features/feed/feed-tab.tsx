import { ImagePlus, Users } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useSignedInDialog } from '#src/actions/session/signed-in-dialog.tsx';
import { useSession, useUser } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { outdated$ } from '#src/signals.ts';
import { topicsResource } from '#src/store/cache/resources.ts';
import { isBlank, POST_DRAFT, readDraft } from '#src/store/log/drafts.ts';
import { Button } from '#src/ui/button.tsx';
import { Segmented } from '#src/ui/controls.tsx';
import { setQuery } from '#src/ui/navigation.ts';
import { Avatar } from '#src/ui/person.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';
import { useQuery } from '#src/ui/use-query.ts';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';
import { Pinned } from './pinned.tsx';
import { PostList } from './post-list.tsx';

const PostDialog = lazy(() => import('#src/actions/session/writing/post-dialog.tsx'));

type FeedName = 'trending' | 'latest' | 'following' | 'activities';

const FEEDS: { value: FeedName; label: string }[] = [
  { value: 'trending', label: t('Trending') },
  { value: 'latest', label: t('Latest') },
  { value: 'activities', label: t('Builder Activities') },
  { value: 'following', label: t('Following', {}, 'list of people') },
];

const show = (feed: FeedName): void => setQuery({ feed: feed === 'trending' ? '' : feed });

export default function FeedTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const asked = useQuery().get('feed');
  const name = FEEDS.find(({ value }) => value === asked)?.value ?? 'trending';
  const user = useUser();
  const gate = useGate();

  return (
    <WithSidebar sidebar={sidebar}>
      <Segmented
        className="max-[25rem]:text-caption sm:w-md"
        label={t('Feed')}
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
            title={t('Your own feed')}
            text={t('It has the posts and the work of the people whom you follow or back.')}
          >
            <Button variant="primary" onClick={() => gate()}>
              {t('Sign in to see it')}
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
  const compose = (text?: string): void =>
    open(PostDialog, { onPosted, shared: text }, { kind: 'post', text });
  useLinkFlag(useSession() && ['open_post_modal', 'text'], (_, query) =>
    compose(query.get('text') ?? undefined),
  );
  return (
    <button
      type="button"
      onClick={() => compose()}
      className="card flex min-h-13 items-center gap-3 px-3.5 text-start text-[0.875rem] text-muted hover:border-control"
    >
      {user && <Avatar src={user.avatar} size={28} />}
      {draft && <Tag accent>{t('Draft')}</Tag>}
      <span className="wrap-anywhere line-clamp-2 flex-1">
        {draft ? labelOf(draft) : t("What's on your mind?")}
      </span>
      <ImagePlus />
    </button>
  );
}
