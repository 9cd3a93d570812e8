import type { ReactNode } from 'react';
import type { EditBase } from '#domain/api/types.ts';
import { VISITOR } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import { api } from '#src/queries/server.ts';
import { useUser } from '#src/queries/session.tsx';
import { Dialog } from '#src/ui/dialog.tsx';
import { useCloseOnSwitch, useDialogs } from '../dialogs.tsx';
import { ClashChoice, picture } from './clash-choice.tsx';
import { type FieldProps, Form } from './form.tsx';
import { useEdits } from './use-edits.ts';
import { announceChange } from './use-save.ts';

export interface DialogForm {
  title: string;
  description: string;
  fields?: (FieldProps & { name: string })[];
  /**
   * What the form edits, if anything, and how a field shows it: an image by its address. `send`
   * then gets only the texts that changed, and their `base`.
   */
  edited?: { saved: EditBase; show(saved: EditBase, name: string): string };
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
    base: EditBase,
  ): Promise<unknown>;
}

export default function FormDialog(form: DialogForm): ReactNode {
  const { title, description, fields = [], action, confirm = action, done, edited, send } = form;
  const { close } = useDialogs();
  const viewer = useUser()?.id ?? VISITOR;
  const edits = useEdits(edited?.saved ?? {}, edited?.show);
  const named = Object.fromEntries(
    fields.map((field) => [
      field.name,
      { autoComplete: 'off', ...field, ...(edited && bind(field)) },
    ]),
  );
  useCloseOnSwitch();

  function bind({ name, type }: FieldProps & { name: string }): Partial<FieldProps> {
    if (type !== 'file') return edits.bind(name);
    return {
      onChange({ target }) {
        const file = target.files?.[0];
        edits.set(
          name,
          file ? URL.createObjectURL(file) : (edited?.show(edited.saved, name) ?? ''),
        );
      },
      // Choosing the saved image gives up the file.
      ref(input) {
        if (input && !edits.changes[name]?.startsWith('blob:')) input.value = '';
      },
    };
  }

  function explain(error: unknown): ReactNode {
    const open = edits.clashes(
      error,
      (name) => named[name]?.label ?? name,
      (text, name) => (named[name]?.type === 'file' ? picture(text) : text),
    );
    return <ClashChoice open={open} />;
  }

  async function submit(texts: Record<string, string>, typed: HTMLFormElement): Promise<void> {
    const file = typed.querySelector<HTMLInputElement>('[type=file]')?.files?.[0];
    await send(edited ? edits.changes : texts, file, api.heldTo(viewer), edits.base);
    close();
    announceChange(done);
  }

  return (
    <Dialog title={title} description={description} onClose={close}>
      <Form fields={named} explain={explain} action={confirm} onSubmit={submit} onCancel={close} />
    </Dialog>
  );
}
