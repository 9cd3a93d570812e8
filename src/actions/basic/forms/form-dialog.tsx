import type { ComponentProps, ReactNode } from 'react';
import { Button } from '#src/ui/button.tsx';
import { Dialog, DialogActions } from '#src/ui/dialog.tsx';
import { Field, Select, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useDialogs } from '../dialogs.tsx';
import { useChange } from './use-change.ts';

type Native = Pick<ComponentProps<'input'>, 'type' | 'accept' | 'required' | 'defaultValue'>;

interface FormField extends Native {
  /** As the server names it in a refusal. */
  name: string;
  label: string;
  hint?: string;
  /** Makes it a text area. */
  rows?: number;
  /** Makes it a choice: labels by value. */
  options?: Record<string, string>;
}

export interface Form {
  title: string;
  description: string;
  fields?: FormField[];
  action: string;
  /** The dialog's own button, where `action` would not do. */
  confirm?: string;
  /** Told once it has worked. */
  done: string;
  send(texts: Record<string, string | undefined>, file: File | undefined): Promise<unknown>;
}

export default function FormDialog(form: Form): ReactNode {
  const { title, description, fields = [], action, confirm = action, done, send } = form;
  const { close } = useDialogs();
  const { busy, problem, faultOf, run } = useChange();

  function submit(data: FormData): void {
    const texts = Object.fromEntries([...data].map(([name, value]) => [name, String(value)]));
    const file = [...data.values()].find((value) => value instanceof File && value.name !== '');
    run(() => send(texts, file as File | undefined).then(close), done);
  }

  return (
    <Dialog title={title} description={description} onClose={close}>
      <form
        className="grid grid-cols-1 gap-4"
        onSubmit={handleSubmit((form) => submit(new FormData(form)))}
      >
        {fields.map((field) => (
          <Control key={field.name} {...field} error={faultOf(field)} />
        ))}
        {problem && !fields.some(faultOf) && <Note problem>{problem}</Note>}
        <DialogActions>
          <Button onClick={close}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {confirm}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}

function Control({ options, rows, ...field }: FormField & { error?: string }): ReactNode {
  if (rows) return <TextArea rows={rows} {...field} />;
  if (!options) return <Field autoComplete="off" {...field} />;
  return (
    <Select {...field}>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}
