import { type ReactNode, use, useEffect, useState } from 'react';
import { t } from '#domain/language/t.ts';
import {
  askToPersist,
  type InstallState,
  install,
  useInstallState,
} from '#src/actions/basic/install/install.ts';
import { Button } from '#src/ui/button.tsx';
import { DialogSection } from '#src/ui/dialog.tsx';
import { AppName } from '#src/ui/use-title.ts';

const howToInstall = (name: string): Record<InstallState, string> => ({
  installed: t('{name} is installed on this device.', { name }),
  prompt: t('Open {name} from your home screen or desktop, with or without a connection.', {
    name,
  }),
  ios: t(
    'Tap Share, then Add to Home Screen. The installed app has storage of its own, so keep a practice wallet first and bring it back there.',
  ),
  menu: t('Look for Install or Add to Home Screen in your browser’s menu.'),
});

const STORAGE = {
  kept: t('The browser has agreed to keep what is saved here.'),
  unasked: t('The browser may clear what is saved here when space runs short.'),
  declined: t(
    'The browser would not promise to keep what is saved here. Installing usually helps.',
  ),
};

export function InstallSection(): ReactNode {
  const state = useInstallState();
  const [storage, setStorage] = useState<keyof typeof STORAGE>('unasked');
  useEffect(() => {
    void navigator.storage?.persisted?.().then((kept) => kept && setStorage('kept'));
  }, []);
  return (
    <>
      <DialogSection title={t('Install')} text={howToInstall(use(AppName))[state]}>
        {state === 'prompt' && <Button onClick={install}>{t('Install the app')}</Button>}
      </DialogSection>
      <DialogSection title={t('Storage')} text={STORAGE[storage]}>
        {storage !== 'kept' && (
          <Button onClick={async () => setStorage((await askToPersist()) ? 'kept' : 'declined')}>
            {t('Ask it to keep them')}
          </Button>
        )}
      </DialogSection>
    </>
  );
}
