import { CloudOff } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';

/** For what goes straight to the server. Offline, it says so in place of failing. */
export function OnlineButton({ children, ...button }: ComponentProps<typeof Button>): ReactNode {
  const isCutOff = !useOnline() && !button.busy;
  return (
    <Button {...button} {...(isCutOff && { disabled: true, title: t('This needs a connection.') })}>
      {isCutOff && <CloudOff />}
      {children}
    </Button>
  );
}
