import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { api } from '#src/queries/server.ts';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

export function OtherDevices(): ReactNode {
  const { busy, problem, run } = useTask();

  async function signOutOthers(): Promise<void> {
    await api.call('POST /api/passport/logout/others/', {});
    toast('success', t('Your other devices are signed out.'));
  }

  return (
    <Panel title={t('Other devices')}>
      <div className="grid grid-cols-1 gap-3">
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="flex-1 basis-56 text-muted">
            {t('Ends every login but this one, and any unused code.')}
          </p>
          <OnlineButton busy={busy} onClick={() => run(signOutOthers)}>
            {t('Sign out other devices')}
          </OnlineButton>
        </div>
        {problem && <Note problem>{problem}</Note>}
      </div>
    </Panel>
  );
}
