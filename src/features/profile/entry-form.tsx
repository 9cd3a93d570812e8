import { type ReactNode, useId, useState } from 'react';
import {
  type EntryFields,
  fieldsOf,
  type ListName,
  PROFILE_LISTS,
} from '#domain/people/profile-lists.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { api } from '#src/queries/server.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { edited$ } from './profile-data.ts';

const skillsResource = replyTo('GET /api/profile/users/label-resources/', {});
const KEYBOARDS = { link: 'url', year: 'numeric' } as const;

interface Props {
  list: ListName;
  /** Without it, the form adds one. */
  entry: (EntryFields & { id: number }) | undefined;
  onDone(): void;
}

export function EntryForm({ list, entry, onDone }: Props): ReactNode {
  const { path, noun } = PROFILE_LISTS[list];
  const fields = fieldsOf(list);
  const [typed, setTyped] = useState<EntryFields>({});
  const { busy, errors, problem, save } = useSave(fields.map(({ name }) => name));
  const suggested = useResource(list === 'labels' ? skillsResource : null).value?.data;
  const suggestions = useId();
  const valueIn = (name: keyof EntryFields): string => typed[name] ?? entry?.[name] ?? '';

  async function send(): Promise<void> {
    const body = Object.fromEntries(fields.map(({ name }) => [name, valueIn(name)]));
    await (entry
      ? api.call(`PATCH ${path}{id}/`, { body, params: { id: entry.id } })
      : api.call(`POST ${path}`, { body }));
    // What was typed meanwhile is the start of the next one.
    setTyped((now) => (now === typed ? {} : now));
    edited$.next();
    onDone();
  }

  return (
    <form
      className="grid grid-cols-1 gap-3 rounded-xl bg-raised p-3"
      onSubmit={handleSubmit(() => save(send))}
    >
      <div className="grid grid-cols-1 items-start gap-3 *:only:col-span-full sm:grid-cols-2">
        {fields.map(({ name, label, kind }, at) => (
          <Field
            key={name}
            label={label}
            dir="auto"
            autoComplete="off"
            autoFocus={at === 0}
            inputMode={kind && KEYBOARDS[kind]}
            list={suggested && suggestions}
            placeholder={name === 'end' ? 'Now' : undefined}
            value={valueIn(name)}
            error={errors[name]}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
        ))}
      </div>
      {suggested && (
        <datalist id={suggestions}>
          {suggested.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
      {problem && <Note problem>{problem}</Note>}
      <div className="flex justify-end gap-2">
        {entry && <Button onClick={onDone}>Cancel</Button>}
        <Button type="submit" variant="primary" busy={busy}>
          {entry ? 'Save' : 'Add'} {noun}
        </Button>
      </div>
    </form>
  );
}
