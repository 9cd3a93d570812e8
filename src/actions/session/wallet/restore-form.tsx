import type { ReactNode } from 'react';
import type { Address } from '#domain/points/staking.ts';
import { unlockKey } from '#src/chain/keystore.ts';
import type { Device } from '#src/store/database/device.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';

interface Props {
  device: Device;
  action: string;
  onRestored(address: Address): void;
}

export default function RestoreForm({ device, action, onRestored }: Props): ReactNode {
  const { busy, problem, run } = useTask();

  async function restore(form: FormData): Promise<void> {
    const key = await unlockKey(form.get('backup') as File, String(form.get('password')));
    await device.saveKey({ ...key, origin: 'imported', backup: 'done' });
    onRestored(key.address);
  }

  return (
    <form
      className="grid grid-cols-1 gap-3 rounded-xl border p-3"
      onSubmit={handleSubmit((form) => run(() => restore(new FormData(form))))}
    >
      <Field label="Backup file" name="backup" type="file" required autoFocus />
      <Field label="Password" name="password" type="password" autoComplete="current-password" />
      <Note>
        The key is kept unencrypted in this browser. Never restore a wallet that holds real funds.
      </Note>
      {problem && <Note problem>{problem}</Note>}
      <Button type="submit" variant="primary" busy={busy}>
        {action}
      </Button>
    </form>
  );
}
