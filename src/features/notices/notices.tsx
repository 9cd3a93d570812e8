import { LogIn, TriangleAlert } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { useOutbox } from '#src/queries/outbox.ts';
import { useSession } from '#src/queries/session.tsx';
import type { StorageTrouble } from '#src/store/database/accounts.ts';
import { Boundary } from '#src/ui/boundary.tsx';
import { Button } from '#src/ui/button.tsx';
import { Notice } from './notice.tsx';

const OwnNotices = lazy(() => import('./own-notices.tsx'));

const NOT_KEPT = t('New drafts, waiting changes and practice wallets last only until you reload.');
const STORAGE: Record<StorageTrouble, string> = {
  refused: `${t('This browser refuses storage.')} ${NOT_KEPT}`,
  full: `${t('This device’s storage is full.')} ${NOT_KEPT}`,
  wiped: t(
    'This site’s storage was cleared. Drafts, waiting changes and any practice wallet that was not kept are gone.',
  ),
};

/** Strips under the top bar, for what stays true until someone acts. */
export function Notices(): ReactNode {
  const session = useSession();
  if (!session) return null;
  const { accounts, user } = session;
  return (
    <section aria-label={t('Notices')} data-notices>
      {accounts.trouble && <StorageNotice key={accounts.trouble} trouble={accounts.trouble} />}
      {user ? (
        <Boundary>
          <Suspense>
            <OwnNotices session={{ ...session, user }} />
          </Suspense>
        </Boundary>
      ) : (
        <LapsedNotice />
      )}
    </section>
  );
}

function StorageNotice({ trouble }: { trouble: StorageTrouble }): ReactNode {
  const [read, setRead] = useState(false);
  if (read) return null;
  return (
    <Notice icon={TriangleAlert} text={STORAGE[trouble]}>
      <Button onClick={() => setRead(true)}>{t('OK')}</Button>
    </Notice>
  );
}

function LapsedNotice(): ReactNode {
  const gate = useGate();
  const { changes = 0, flows = 0 } = useOutbox().lapsed ?? {};
  if (changes + flows === 0) return null;
  const text =
    changes > 0
      ? t(
          'Your login expired. Sign in to the same account to send {changes, plural, one {# change} other {# changes}}.',
          { changes },
        )
      : t('Your login expired. Sign in to the same account to continue your submission.');
  return (
    <Notice icon={LogIn} text={text}>
      <Button onClick={() => gate()}>{t('Sign in again')}</Button>
    </Notice>
  );
}
