import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { useCloseOnSwitch, useDialogs } from './dialogs.tsx';

interface Props {
  title: string;
  description: string;
  action: string;
  onConfirm(): Promise<unknown>;
}

export default function ConfirmDialog({ action, onConfirm, ...texts }: Props): ReactNode {
  const { close } = useDialogs();
  const { busy, problem, run } = useTask();
  useCloseOnSwitch();
  return (
    <Dialog {...texts} onClose={close}>
      {problem && <Note problem>{problem}</Note>}
      <DialogActions>
        <Button onClick={close}>{t('Cancel')}</Button>
        <Button variant="primary" busy={busy} onClick={() => run(() => onConfirm().then(close))}>
          {action}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
