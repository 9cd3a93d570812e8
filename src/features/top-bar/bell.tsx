import { Bell as BellIcon } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import { record } from '#src/actions/session/outbox/record.ts';
import { showOnDevice } from '#src/actions/session/push/device.ts';
import { useContest } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useLoader } from '#src/queries/use-loader.ts';
import { useStored } from '#src/queries/use-stored.ts';
import { inbox$ } from '#src/signals.ts';
import { loadInbox, markRead, readSavedInbox } from '#src/store/inbox/inbox.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';

const MOST_COUNTED = 99;

/** It keeps the saved inbox current, whichever page is open. */
export default function Bell(): ReactNode {
  useLoader(`inbox:${useContest().erasure_version}`, (store) => loadInbox(store, api), inbox$);
  const inbox = useStored('inbox', readSavedInbox);
  useEffect(() => void (inbox && showOnDevice(inbox)), [inbox]);
  const store = useSession()?.store;
  // A tap on a push leads to its screen with this.
  useLinkFlag(['read'], (tapped) => {
    const [, id, group] = /^(\d{1,15}) (\S{1,200})$/.exec(tapped) ?? [];
    if (store && id) void record(markRead(store, { id: Number(id), group }));
  });
  const unread = inbox?.unread ?? 0;
  return (
    <Link
      href={PAGE_PATHS.inbox}
      aria-label={unread > 0 ? t('Notifications: {unread} unread', { unread }) : t('Notifications')}
      className={buttonClass({
        variant: 'ghost',
        size: 'icon',
        className: 'relative max-sm:-ms-2 max-sm:-me-1',
      })}
    >
      <BellIcon />
      {unread > 0 && (
        <span className="absolute top-0.5 start-1/2 min-w-4 rounded-full bg-danger px-1 text-center text-[11px] text-bg tabular-nums leading-4 sm:-top-0.5">
          {unread > MOST_COUNTED ? `${MOST_COUNTED}+` : unread}
        </span>
      )}
    </Link>
  );
}
