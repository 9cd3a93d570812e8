import { type ReactNode, useRef, useState } from 'react';
import type { EditBase } from '#domain/api/types.ts';
import { VISITOR } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import { ApiError } from '#src/api/errors.ts';
import { api, sendOnce } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { randomId } from '#src/store/database/database.ts';
import { readForm } from '#src/store/log/form-drafts.ts';
import { Dialog } from '#src/ui/dialog.tsx';
import { useCloseOnSwitch, useDialogs } from '../dialogs.tsx';
import { ClashChoice, picture } from './clash-choice.tsx';
import { type FieldProps, Form } from './form.tsx';
import { useEdits } from './use-edits.ts';
import { announceChange } from './use-save.ts';

export interface DialogForm {
  title: string;
  description: string;
  /** The id of what it acts on, which tells its draft from another row's. `Entries` gives it. */
  about?: string | number;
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

type Named = NonNullable<DialogForm['fields']>[number];

/** A confirmation is there to be typed afresh. */
function isNeverKept({ name, type, autoComplete }: Named): boolean {
  if (type === 'password' || type === 'file') return true;
  return autoComplete === 'one-time-code' || name === 'confirmation';
}

/** Closing it keeps what was typed, and Cancel does not. Sent twice, it creates one thing. */
export default function FormDialog(form: DialogForm): ReactNode {
  const { title, description, fields = [], action, confirm = action, done, edited, send } = form;
  const { close } = useDialogs();
  const store = useSession()?.store;
  const key = [action, form.about ?? title, ...fields.map(({ name }) => name)].join(':');
  const blank = Object.fromEntries(
    fields.map(({ name, defaultValue = '' }) => [name, String(defaultValue)]),
  );
  const edits = useEdits<EditBase>(edited?.saved ?? blank, edited?.show, {
    key,
    title,
    except: fields.filter(isNeverKept).map(({ name }) => name),
  });
  const named = Object.fromEntries(
    fields.map((field) => [field.name, { autoComplete: 'off', ...field, ...bind(field) }]),
  );
  const [ownId] = useState(randomId);
  const round = useRef(0);
  useCloseOnSwitch();

  function bind({ name, type, options }: Named): Partial<FieldProps> {
    if (!edited && (options || type === 'checkbox' || type === 'file')) return {};
    if (type !== 'file') return { defaultValue: undefined, ...edits.bind(name) };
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
    const own = api.heldTo(store?.viewer ?? VISITOR);
    // The draft's id outlasts a reload, as its text does.
    const id = (store && (await readForm(store, key))?.id) ?? ownId;
    try {
      await sendOnce(`${id}:${round.current}`, () =>
        send(edited ? edits.changes : texts, file, own, edits.base),
      );
    } catch (error) {
      // They have now been told of the first, so the next press means another.
      if (error instanceof ApiError && error.code === 'already_done') round.current += 1;
      throw error;
    }
    leave();
    announceChange(done);
  }

  function leave(): void {
    edits.discard();
    close();
  }

  return (
    <Dialog title={title} description={description} onClose={close}>
      <Form fields={named} explain={explain} action={confirm} onSubmit={submit} onCancel={leave} />
    </Dialog>
  );
}
