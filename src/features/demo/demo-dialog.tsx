import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { formatMoment } from '#domain/text/display.ts';
import { DAY, HOUR, MINUTE, SECOND, WEEK } from '#domain/time.ts';
import ConfirmDialog from '#src/actions/basic/confirm-dialog.tsx';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { methodsResource } from '#src/actions/session/sign-in/enter.ts';
import { useGate } from '#src/actions/session/sign-in/gate.tsx';
import { InboxLink } from '#src/actions/session/sign-in/inbox-link.tsx';
import { useContest } from '#src/queries/contest.ts';
import { api, serverNow } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { useFromNow } from '#src/queries/use-now.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { outdated$ } from '#src/signals.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogSection } from '#src/ui/dialog.tsx';
import { loadPage } from '#src/ui/navigation.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

const JUMPS = { '2 hours': 2 * HOUR, '1 day': DAY, '1 week': WEEK };

async function advance(ms: number): Promise<void> {
  await api.call('POST /api/demo/advance', { body: { seconds: Math.ceil(ms / SECOND) } });
  outdated$.next();
}

async function reset(): Promise<void> {
  await api.call('POST /api/demo/reset', { timeout: 2 * MINUTE });
  loadPage('/');
}

export default function DemoDialog(): ReactNode {
  const dialogs = useDialogs();
  const gate = useGate();
  const user = useUser();
  const online = useOnline();
  const { stage, ended_at } = useContest();
  const hasInbox = !!useResource(methodsResource).value?.inbox_url;
  const now = useFromNow(formatMoment);
  const { problem, run } = useTask();

  const confirmEnd = (): void =>
    dialogs.open(ConfirmDialog, {
      title: t('End the contest?'),
      description: t('Time moves past its last day. Only a reset starts it again.'),
      action: t('End the contest'),
      onConfirm: () => advance(Math.max(0, Date.parse(ended_at) - serverNow()) + MINUTE),
    });
  const confirmReset = (): void =>
    dialogs.open(ConfirmDialog, {
      title: t('Reset the demo?'),
      description: t('Every account, stake and follow is erased, and a new contest starts.'),
      action: t('Reset'),
      onConfirm: reset,
    });

  return (
    <Dialog
      title={t('Demo tools')}
      description={t(
        'The builders, their scores and their backers are generated. The stakes are real transactions on a chain that runs on this computer.',
      )}
      onClose={dialogs.close}
    >
      <DialogSection title={t('Move time ahead')} text={t('It is {now} in the contest.', { now })}>
        {Object.entries(JUMPS).map(([label, ms]) => (
          <Button key={label} disabled={!online} onClick={() => run(() => advance(ms))}>
            +{label}
          </Button>
        ))}
        <Button disabled={stage === 'ended' || !online} onClick={confirmEnd}>
          {t('To the end')}
        </Button>
      </DialogSection>
      {!online && <Note>{t('These tools need a connection.')}</Note>}
      {problem && <Note problem>{problem}</Note>}
      <DialogSection
        title={t('Be someone else')}
        text={
          user
            ? t('Sign out, then sign in as a sample builder, scout, organiser or judge.')
            : t('Sign in as a sample builder, scout, organiser or judge.')
        }
      >
        {!user && <Button onClick={() => gate()}>{t('Choose a sample person')}</Button>}
      </DialogSection>
      {hasInbox && (
        <DialogSection
          title={t('Read the mail')}
          text={t('Codes for signing in by email arrive here.')}
        >
          <InboxLink />
        </DialogSection>
      )}
      <DialogSection
        title={t('Start again')}
        text={t('Erase everything and generate a new contest.')}
      >
        <Button disabled={!online} onClick={confirmReset}>
          {t('Reset the demo')}
        </Button>
      </DialogSection>
    </Dialog>
  );
}
