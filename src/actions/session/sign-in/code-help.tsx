import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';
import { InboxLink } from './inbox-link.tsx';

/** Goes wherever a mailed code is awaited. */
export function CodeHelp({ resend }: { resend(): Promise<unknown> }): ReactNode {
  const { busy, run } = useTask();
  const again = (): Promise<void> =>
    resend().then(
      () => toast('success', t('Sent. Only the newest code works.')),
      (error: Error) => toast('error', error.message),
    );
  return (
    <div className="me-auto flex flex-wrap gap-2">
      <InboxLink />
      <Button variant="ghost" busy={busy} onClick={() => run(again)}>
        {t('Send a new code')}
      </Button>
    </div>
  );
}
