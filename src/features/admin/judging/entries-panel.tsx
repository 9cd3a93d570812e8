import type { ReactNode } from 'react';
import type { DialogForm } from '#src/actions/basic/forms/form-dialog.tsx';
import { useForm } from '#src/actions/basic/forms/use-form.ts';
import { Button } from '#src/ui/button.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { Entries, type Entry } from '../list.tsx';
import { Nothing } from '../paged.tsx';

interface Props {
  title: string;
  /** Offered beside the title. */
  forms: DialogForm[];
  entries: Entry[];
  empty: string;
  /** Goes above the rows. */
  children?: ReactNode;
}

/** Like `List`, for rows that are at hand. */
export function EntriesPanel({ title, forms, entries, empty, children }: Props): ReactNode {
  const ask = useForm();
  const buttons = forms.map((form) => (
    <Button key={form.action} variant="primary" className="ms-2" onClick={() => ask(form)}>
      {form.action}
    </Button>
  ));
  return (
    <Panel title={title} aside={buttons} className="pt-5 [&>:first-child]:mb-5">
      {children}
      {entries.length > 0 ? <Entries entries={entries} /> : <Nothing>{empty}</Nothing>}
    </Panel>
  );
}
