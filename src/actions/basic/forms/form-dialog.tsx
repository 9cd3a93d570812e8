import type { ReactNode } from 'react';
import { VISITOR } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useCloseOnSwitch, useDialogs } from '../dialogs.tsx';
import { type FieldProps, Form } from './form.tsx';
import { announceChange } from './use-save.ts';

export interface DialogForm {
  title: string;
  description: string;
  fields?: (FieldProps & { name: string })[];
  action: string;
  /** The dialog's own button, where `action` would not do. */
  confirm?: string;
  /** Told once it has worked. */
  done: string;
  /** `own` is held to whoever pressed the button, for a form of several requests. */
  send(
    texts: Record<string, string | undefined>,
    file: File | undefined,
    own: Api,
  ): Promise<unknown>;
}

export default function FormDialog(form: DialogForm): ReactNode {
  const { title, description, fields = [], action, confirm = action, done, send } = form;
  const { close } = useDialogs();
  const viewer = useUser()?.id ?? VISITOR;
  useCloseOnSwitch();

  async function submit(texts: Record<string, string>, typed: HTMLFormElement): Promise<void> {
    const file = typed.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
    await send(texts, file, api.heldTo(viewer));
    close();
    announceChange(done);
  }

  return (
    <Dialog title={title} description={description} onClose={close}>
      <Form
        fields={Object.fromEntries(
          fields.map((field) => [field.name, { autoComplete: 'off', ...field }]),
        )}
        action={confirm}
        onSubmit={submit}
        onCancel={close}
      />
    </Dialog>
  );
}
