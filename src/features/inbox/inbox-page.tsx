import { Bell } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { messageOf } from '#src/api/errors.ts';
import { usePageTexts } from '#src/queries/contest.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { outdated$ } from '#src/signals.ts';
import { BackLink } from '#src/ui/back-link.tsx';
import { Button } from '#src/ui/button.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { useLinkFlag } from '#src/ui/use-link-flag.ts';
import { useTitle } from '#src/ui/use-title.ts';
import { InboxList } from './inbox-list.tsx';
import { Settings, ThisDevice } from './settings.tsx';

export default function InboxPage(): ReactNode {
  const { title } = usePageTexts();
  const session = useSession();
  const gate = useGate();
  useTitle(t('Notifications'));
  return (
    <div className="page-width py-5">
      <BackLink href="/#builders">{title}</BackLink>
      <h1 className="mb-5 text-title">{t('Notifications')}</h1>
      {session && <Unsubscribing />}
      {session?.user && (
        <div
          key={session.user.id}
          className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[minmax(0,1fr)_26rem]"
        >
          <div className="card overflow-hidden">
            <InboxList store={session.store} />
          </div>
          <div className="grid grid-cols-1 gap-4">
            <ThisDevice />
            <Settings store={session.store} />
          </div>
        </div>
      )}
      {session && !session.user && (
        <EmptyState icon={Bell} title={t('You are not signed in')}>
          <Button variant="primary" onClick={() => gate()}>
            {t('Sign in to see your notifications')}
          </Button>
        </EmptyState>
      )}
    </div>
  );
}

/** The link in a weekly summary leads here, and needs no sign-in. */
function Unsubscribing(): ReactNode {
  const [outcome, setOutcome] = useState<{ text: string; problem?: boolean }>();
  useLinkFlag(['unsubscribe'], (token) => {
    api.call('POST /api/notifications/unsubscribe', { query: { token } }).then(
      () => {
        setOutcome({ text: t('You will get no more weekly summaries.') });
        outdated$.next();
      },
      (error) => setOutcome({ text: messageOf(error), problem: true }),
    );
  });
  return (
    <div aria-live="polite" className="not-empty:mb-4">
      {outcome && <Note problem={outcome.problem}>{outcome.text}</Note>}
    </div>
  );
}
