import { type ReactNode, useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { DEVICE_CODE_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
import { usePracticeWallet } from '#src/actions/session/wallet/use-practice-wallet.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { CopyBox } from '#src/ui/copy-box.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

export function SecondDevice(): ReactNode {
  const practice = usePracticeWallet();
  const { busy, problem, run } = useTask();
  const [code, setCode] = useState<string | null>(null);
  useEffect(() => {
    if (!code) return;
    const expiry = setTimeout(setCode, DEVICE_CODE_LIFETIME, null);
    return () => clearTimeout(expiry);
  }, [code]);

  async function make(): Promise<void> {
    setCode((await api.call('POST /api/passport/device/code/', {})).data.code);
  }

  return (
    <Panel title={t('Sign in on another device')}>
      <div className="grid grid-cols-1 gap-3">
        <p className="text-muted">
          {t(
            'There, choose Sign in, then Another device, and enter a code. It works once, within {deviceCodeLifetime} minutes, for whoever has it: never pass it on.',
            { deviceCodeLifetime: DEVICE_CODE_LIFETIME / MINUTE },
          )}
        </p>
        <div aria-live="polite" className="empty:hidden [&_code]:text-heading">
          {code && <CopyBox label={t('Copy the code')} text={code} />}
        </div>
        {code && practice && (
          <Note>
            {t(
              'This code brings no wallet along. To stake on the other device, keep your practice wallet here and bring it back there.',
            )}
          </Note>
        )}
        {problem && <Note problem>{problem}</Note>}
        <div className="flex justify-end gap-2">
          {code && practice && <Button onClick={practice.keep}>{t('Keep wallet')}</Button>}
          <OnlineButton busy={busy} onClick={() => run(make)}>
            {code ? t('Make a new code') : t('Make a code')}
          </OnlineButton>
        </div>
      </div>
    </Panel>
  );
}
