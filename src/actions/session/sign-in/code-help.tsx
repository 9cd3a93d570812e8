import type { ReactNode } from 'react';
import { Button } from '#src/ui/button.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';
import { InboxLink } from './inbox-link.tsx';

/** Goes wherever a mailed code is awaited. */
export function CodeHelp({ resend }: { resend(): Promise<unknown> }): ReactNode {
  const { busy, run } = useTask();
  const again = (): Promise<void> =>
    resend().then(
      () => toast('success', 'Sent. Only the newest code works.'),
      (error: Error) => toast('error', error.message),
    );
  return (
    <div className="mr-auto flex flex-wrap gap-2">
      <InboxLink />
      <Button variant="ghost" busy={busy} onClick={() => run(again)}>
        Send a new code
      </Button>
    </div>
  );
}
