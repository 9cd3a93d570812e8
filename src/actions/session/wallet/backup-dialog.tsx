import type { ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '#domain/people/account.ts';
import { useDialogs } from '#src/actions/basic/dialogs.tsx';
import { lockKey } from '#src/chain/keystore.ts';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Button } from '#src/ui/button.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { saveAs } from '#src/ui/save-as.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  session: SignedIn;
  practiceKey: PracticeKey;
}

export default function BackupDialog({ session, practiceKey }: Props): ReactNode {
  const { close } = useDialogs();
  const { busy, problem, run } = useTask();

  async function backUp(form: FormData): Promise<void> {
    const password = String(form.get('password'));
    if ([...password].length < MIN_PASSWORD_LENGTH) {
      throw new Error(`Use at least ${MIN_PASSWORD_LENGTH} characters.`);
    }
    if (password !== form.get('repeat')) throw new Error('The two passwords differ.');
    const keystore = new Blob([await lockKey(practiceKey, password)], { type: 'application/json' });
    saveAs(`buildstake-${practiceKey.address}.json`, keystore);
    await session.accounts.device.saveKey({ ...practiceKey, backup: 'done' });
    toast('success', 'Backup downloaded. Keep the file and its password safe.');
    close();
  }

  return (
    <Dialog
      title="Back up your practice wallet"
      description="Its key exists only in this browser. With the file and its password you can sign in on any device; nobody can recover either for you."
      onClose={close}
    >
      <form
        className="grid gap-3"
        onSubmit={handleSubmit((form) => run(() => backUp(new FormData(form))))}
      >
        <Field label="Password" name="password" type="password" autoComplete="new-password" />
        <Field label="Repeat password" name="repeat" type="password" autoComplete="new-password" />
        {problem && <Note problem>{problem}</Note>}
        <Button type="submit" variant="primary" size="large" busy={busy}>
          Download backup
        </Button>
      </form>
    </Dialog>
  );
}
