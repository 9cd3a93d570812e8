import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { t } from '#domain/language/t.ts';
import {
  describeEntry,
  type EntryFields,
  type ListName,
  PROFILE_LISTS,
} from '#domain/people/profile-lists.ts';
import { DraftTag } from '#src/actions/basic/forms/unsaved.tsx';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { hasStatus } from '#src/api/errors.ts';
import { api } from '#src/queries/server.ts';
import { useSession } from '#src/queries/session.tsx';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Unloaded } from '#src/ui/infinite-list.tsx';
import { Note } from '#src/ui/states.tsx';
import { EntryForm, entryDraftKey } from './entry-form.tsx';
import { EntryText } from './entry-text.tsx';
import { edited$ } from './profile-data.ts';

type Entry = EntryFields & { id: number };

/**
 * Edits any of a profile's lists. Each change is saved as it is made. A removed entry keeps its
 * row, with Undo, so that no other slides under the finger.
 */
export default function EntryEditor({ list }: { list: ListName }): ReactNode {
  const { path } = PROFILE_LISTS[list];
  const resource = replyTo(`GET ${path}`, {});
  const { value, error, retry } = useResource(resource, edited$);
  const store = useSession()?.store;
  const [editedId, setEditedId] = useState<number>();
  const [removed, setRemoved] = useState<{ entry: Entry; place: number }[]>([]);
  const { problem, save } = useSave();
  if (!value) return <Unloaded error={error} retry={retry} rows={1} />;

  const isRemoved = (id: number): boolean => removed.some(({ entry }) => entry.id === id);
  const rows = value.data.filter(({ id }) => !isRemoved(id));
  const edited = rows.find(({ id }) => id === editedId);
  for (const { entry, place } of removed.toSorted((a, b) => a.place - b.place)) {
    rows.splice(place, 0, entry);
  }
  const unmark = (id: number): void =>
    setRemoved((now) => now.filter(({ entry }) => entry.id !== id));

  async function remove(entry: Entry, place: number): Promise<void> {
    setRemoved((now) => [...now, { entry, place }]);
    try {
      await api.call(`DELETE ${path}{id}/`, { params: { id: entry.id } });
    } catch (failure) {
      // Gone already, as after a lost reply, is what was asked for.
      if (hasStatus(failure, 404)) return;
      unmark(entry.id);
      throw failure;
    } finally {
      edited$.next();
    }
  }

  async function undo({ id, ...body }: Entry): Promise<void> {
    await api.call(`POST ${path}`, { body });
    if (store) await resource.load(store, api);
    unmark(id);
    edited$.next();
  }

  function buttons(entry: Entry, place: number): ReactNode {
    const [name] = describeEntry(entry);
    if (isRemoved(entry.id)) {
      // The bin's place stays empty, for the second tap of a double one.
      return (
        <Button
          autoFocus
          className="me-11 sm:me-9"
          aria-label={t('Undo removing {name}', { name })}
          onClick={() => save(() => undo(entry))}
        >
          {t('Undo')}
        </Button>
      );
    }
    return (
      <>
        <DraftTag keyStart={entryDraftKey(list, entry.id)} />
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('Change {name}', { name })}
          onClick={() => setEditedId(entry.id)}
        >
          <Pencil />
        </Button>
        <Button
          variant="ghost"
          size="icon"
          aria-label={t('Remove {name}', { name })}
          onClick={() => save(() => remove(entry, place))}
        >
          <Trash2 />
        </Button>
      </>
    );
  }

  return (
    <>
      <ul className="grid grid-cols-1 gap-1 empty:hidden">
        {rows.map((entry, place) => (
          <li
            key={entry.id}
            className={`-me-2 flex items-center gap-1 ${isRemoved(entry.id) ? '[&>p]:text-muted [&>p]:line-through' : ''}`}
          >
            <EntryText entry={entry} />
            {buttons(entry, place)}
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
