import { ChevronRight, CloudAlert, CloudCheck, CloudOff, CloudUpload } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { install, useInstallState } from '#src/actions/basic/install/install.ts';
import { useOpenTransactions } from '#src/actions/contest/transaction/use-transaction-watcher.ts';
import { useDataAge, useOutbox } from '#src/queries/outbox.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { Button, Spinner } from '#src/ui/button.tsx';
import { SyncAnnouncer } from './sync-announcer.tsx';

const SyncDialog = lazy(() => import('./sync-dialog.tsx'));

export function SyncStatus(): ReactNode {
  const dialogs = useDialogs();
  const online = useOnline();
  const { waiting, refused } = useOutbox();
  const pending = useOpenTransactions().filter(({ hash }) => hash).length;
  const canInstall = useInstallState() === 'prompt';

  const detail = [useDataAge(), waiting].map((part) => (part ? `· ${part}` : '')).join(' ');

  function describe(): { icon: ReactNode; text: string } {
    if (refused) return { icon: <CloudAlert className="text-danger" />, text: refused };
    if (!online) return { icon: <CloudOff className="text-accent-text" />, text: t('Offline') };
    if (pending > 0)
      return {
        icon: <Spinner />,
        text: t('{pending, plural, one {# transaction} other {# transactions}} pending', {
          pending,
        }),
      };
    if (waiting) return { icon: <CloudUpload className="text-accent-text" />, text: waiting };
    return { icon: <CloudCheck className="text-success" />, text: t('Synced') };
  }

  const { icon, text } = describe();
  return (
    <div className="ms-auto flex">
      {canInstall && (
        <Button variant="ghost" className="max-lg:hidden" onClick={install}>
          {t('Install')}
        </Button>
      )}
      <Button
        variant="ghost"
        aria-label={t('Sync: {text}', { text })}
        title={t('Sync, offline use and installing')}
        className="font-normal! max-md:px-2"
        onClick={() => dialogs.open(SyncDialog, {})}
      >
        {icon}
        <span className="text-caption max-md:hidden">{text}</span>
        {!online && !refused && <span className="text-caption max-lg:hidden">{detail}</span>}
      </Button>
    </div>
  );
}

/** The strip under the top bar. */
export function OfflineStrip(): ReactNode {
  const dialogs = useDialogs();
  const online = useOnline();
  const age = useDataAge();
  const text = [t('Offline'), age && t('saved {age}', { age }), useOutbox().waiting]
    .filter(Boolean)
    .join(' · ');
  return (
    <div className="top-[64px] z-20 max-sm:sticky">
      <SyncAnnouncer />
      {!online && (
        <button
          type="button"
          className="block w-full border-b bg-accent-soft text-accent-text -outline-offset-2"
          onClick={() => dialogs.open(SyncDialog, {})}
        >
          <span className="page-width flex min-h-10 items-center gap-2 py-1.5 text-start">
            <CloudOff />
            <span className="flex-1">{text}</span>
            <ChevronRight />
          </span>
        </button>
      )}
    </div>
  );
}
