import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describeEntry, type ListName, PROFILE_LISTS } from '#domain/people/profile-lists.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { EntryForm } from './entry-form.tsx';
import { EntryText } from './entry-text.tsx';
import { edited$ } from './profile-data.ts';

/** Edits any of a profile's lists. Each change is saved as it is made. */
export default function EntryEditor({ list }: { list: ListName }): ReactNode {
  const { path } = PROFILE_LISTS[list];
  const { value, error, retry } = useResource(replyTo(`GET ${path}`, {}), edited$);
  const [editedId, setEditedId] = useState<number>();
  const { problem, save } = useSave();
  if (!value) return <Unloaded error={error} retry={retry} rows={1} />;
  const edited = value.data.find(({ id }) => id === editedId);

  async function remove(id: number): Promise<void> {
    const input = { params: { id } };
    await api.call(`DELETE ${path}{id}/`, input).finally(() => edited$.next());
  }

  return (
    <>
      <ul className="grid grid-cols-1 gap-1 empty:hidden">
        {value.data.map((entry) => (
          <li key={entry.id} className="-mr-2 flex items-center gap-1">
            <EntryText entry={entry} />
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Change ${describeEntry(entry)[0]}`}
              onClick={() => setEditedId(entry.id)}
            >
              <Pencil />
            </Button>
            <Button
              variant="ghost"
              size="icon"
              aria-label={`Remove ${describeEntry(entry)[0]}`}
              onClick={() => save(() => remove(entry.id))}
            >
              <Trash2 />
            </Button>
          </li>
        ))}
      </ul>
      {problem && <Note problem>{problem}</Note>}
      <EntryForm
        key={edited?.id}
        list={list}
        entry={edited}
        onDone={() => setEditedId(undefined)}
      />
    </>
  );
}
