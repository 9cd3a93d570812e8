import { Megaphone, X } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import { Link, useLocation } from 'wouter';
import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { postPath } from '#domain/web/page-paths.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { postResource } from '#src/store/feed/feed-lists.ts';
import { markRead, readSavedInbox } from '#src/store/inbox/inbox.ts';
import { Button } from '#src/ui/button.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';

/**
 * It floats, so that nothing moves when it comes or goes. This browser remembers that it was seen,
 * and a person's other devices learn that from its notification being read.
 */
export default function AnnouncementBanner({ id }: { id: string }): ReactNode {
  const session = useSession();
  const key = `announcement_seen:${id}`;
  const isSeenHere = useRemembered(key) !== null;
  const inbox = useStored('inbox', readSavedInbox);
  const told = inbox?.data.find(({ kind, post }) => kind === 'announced' && post?.id === id);
  const isSeen = isSeenHere || told?.is_read;
  const { value: post } = useResource(isSeen ? null : postResource(id));
  const isOpen = useLocation()[0].endsWith(id);

  useEffect(() => {
    if (isOpen) remember(key, 'true');
  }, [isOpen, key]);
  const read = useEffectEvent(() => {
    if (session && told && !told.is_read) void record(markRead(session.store, told));
  });
  // The notification may come after the banner has gone.
  const isBehind = isSeenHere && !!told;
  useEffect(() => {
    if (isBehind) read();
  }, [isBehind]);

  const isShown = post && !isSeen && !isOpen && (!session?.user || inbox);
  return (
    <aside aria-label={t('Announcement')} aria-live="polite">
      {isShown && (
        <div className="card fixed end-3 bottom-[calc(68px+env(safe-area-inset-bottom))] start-3 z-20 flex max-w-md items-center border-accent bg-raised pe-1 shadow-xl sm:end-20 sm:bottom-4 sm:start-4 sm:pe-2">
          <Link
            href={postPath(post.user.username, post.slug)}
            className="group flex min-w-0 flex-1 items-center gap-3 rounded-xl py-2.5 ps-3.5"
          >
            <Megaphone className="text-accent-text" />
            <span className="min-w-0">
              <span className="block text-caption text-muted">{t('From the organisers')}</span>
              <span className="wrap-anywhere line-clamp-2 text-name group-hover:underline">
                <bdi>{labelOf(post)}</bdi>
              </span>
            </span>
          </Link>
          <Button
            variant="ghost"
            size="icon"
            aria-label={t('Dismiss announcement')}
            onClick={() => remember(key, 'true')}
          >
            <X />
          </Button>
        </div>
      )}
    </aside>
  );
}
