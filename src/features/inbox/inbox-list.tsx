import { Bell } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Notification } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { inWords } from '#domain/people/notifications.ts';
import { formatAge } from '#domain/text/display.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { record } from '#src/actions/session/outbox/record.ts';
import { api } from '#src/queries/server.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { useResource } from '#src/queries/use-resource.ts';
import type { Store } from '#src/store/database/database.ts';
import { loadInbox, markRead, readSavedInbox } from '#src/store/inbox/inbox.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Avatar } from '#src/ui/person.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

const inboxResource = { key: 'inbox', load: loadInbox, read: readSavedInbox };

export function InboxList({ store }: { store: Store }): ReactNode {
  const { value: inbox, error, retry } = useResource(inboxResource);
  const { busy, problem, run } = useTask();
  if (!inbox) return <Unloaded error={error} retry={retry} />;
  if (inbox.total === 0) {
    const text = t('You will hear here when someone backs you, or a builder you back ships.');
    return <EmptyState icon={Bell} title={t('Nothing yet')} text={text} />;
  }
  const readAll = () => inbox.unread > 0 && record(markRead(store, { id: inbox.newest_id }));
  return (
    <>
      <div className="flex items-center justify-between px-4 py-2">
        <p role="status" className="text-muted">
          {inbox.unread > 0 ? t('{unread} unread', { unread: inbox.unread }) : t('All read')}
        </p>
        <Button
          variant="ghost"
          className="-me-2"
          aria-disabled={inbox.unread === 0}
          onClick={readAll}
        >
          {t('Mark all as read')}
        </Button>
      </div>
      <ul aria-label={t('Inbox')}>
        {inbox.data.map((row) => (
          <Row key={row.id} row={row} onOpen={() => row.is_read || record(markRead(store, row))} />
        ))}
      </ul>
      {inbox.total > inbox.data.length && (
        <div className="grid justify-items-center gap-2 border-t p-3">
          <OnlineButton busy={busy} onClick={() => run(() => loadInbox(store, api, true))}>
            {t('Show older')}
          </OnlineButton>
          {problem && <Note problem>{problem}</Note>}
        </div>
      )}
    </>
  );
}

function Row({ row, onOpen }: { row: Notification; onOpen(): void }): ReactNode {
  const { text, quote, path } = inWords(row);
  const age = useFromNow((now) => formatAge(now - Date.parse(row.at)));
  return (
    <li className="border-t">
      <Link
        href={path}
        onClick={onOpen}
        className="-outline-offset-2 flex items-center gap-3 px-4 py-3 hover:bg-raised"
      >
        {row.actor ? (
          <Avatar src={row.actor.avatar} size={32} />
        ) : (
          <Bell className="box-content size-4 rounded-full bg-raised p-2 text-muted" />
        )}
        <span className="min-w-0 flex-1">
          <span className={`wrap-anywhere block ${row.is_read ? '' : 'font-[550]'}`}>{text}</span>
          {quote && <bdi className="block truncate text-muted">{quote}</bdi>}
          <time dateTime={row.at} className="block text-caption text-muted">
            {age}
          </time>
        </span>
        {!row.is_read && (
          <span
            role="img"
            aria-label={t('Unread')}
            className="size-2 shrink-0 rounded-full bg-danger"
          />
        )}
      </Link>
    </li>
  );
}
