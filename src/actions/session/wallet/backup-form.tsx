import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import { MIN_PASSWORD_LENGTH } from '#domain/people/account.ts';
import { FIELDS, Form } from '#src/actions/basic/forms/form.tsx';
import type { SignedIn } from '#src/queries/session.tsx';
import type { PracticeKey } from '#src/store/database/device.ts';
import { Button } from '#src/ui/button.tsx';
import { saveAs } from '#src/ui/save-as.ts';
import { Note } from '#src/ui/states.tsx';
import { toast } from '#src/ui/toast.ts';
import { FILE_FIELD } from './ways.tsx';

interface Props {
  session: SignedIn;
  practiceKey: PracticeKey;
  onChecked(): void;
}

/** No page can tell whether a download was saved, so a backup counts once it is handed back. */
export function BackupForm({ session, practiceKey, onChecked }: Props): ReactNode {
  const [backup, setBackup] = useState<Blob>();
  const name = `buildstake-${practiceKey.address}.json`;

  async function download({
    password,
    repeat,
  }: Record<'password' | 'repeat', string>): Promise<void> {
    if ([...password].length < MIN_PASSWORD_LENGTH) {
      throw new Error(t('Use at least {min} characters.', { min: MIN_PASSWORD_LENGTH }));
    }
    if (password !== repeat) throw new Error(t('The two passwords differ.'));
    const { lockKey } = await import('#src/chain/keystore.ts');
    const made = new Blob([await lockKey(practiceKey, password)], { type: 'application/json' });
    saveAs(name, made);
    setBackup(made);
  }

  async function check(made: Blob, form: HTMLFormElement): Promise<void> {
    const file = new FormData(form).get('backup') as File;
    if (file.size !== made.size || (await file.text()) !== (await made.text())) {
      throw new Error(t('That is not the file that was just made. Choose the newest.'));
    }
    await session.accounts.device.changeKey(practiceKey.address, { keeping: 'kept' });
    toast('success', t('You have the backup. Keep the file and its password safe.'));
    onChecked();
  }

  if (!backup) {
    return (
      <Form
        worksOffline
        inDialog
        fields={{
          password: { ...FIELDS.newPassword, label: t('Password') },
          repeat: { label: t('Repeat password'), type: 'password', autoComplete: 'new-password' },
        }}
        action={t('Download backup')}
        onSubmit={download}
      />
    );
  }
  return (
    <>
      <Note>
        {t(
          'Your browser was asked to save {name}. One inside another app may drop it, so choose the file here to make sure that you have it. If you do not, use a recovery code.',
          { name },
        )}
      </Note>
      <Form
        worksOffline
        inDialog
        fields={{ backup: FILE_FIELD }}
        action={t('Check the file')}
        onSubmit={(_, form) => check(backup, form)}
      >
        <Button variant="ghost" onClick={() => saveAs(name, backup)}>
          {t('Download again')}
        </Button>
      </Form>
    </>
  );
}
