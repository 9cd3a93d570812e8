import { type ReactNode, useId } from 'react';
import { t } from '#domain/language/t.ts';
import {
  describeEntry,
  type EntryFields,
  fieldsOf,
  type ListName,
  PROFILE_LISTS,
} from '#domain/people/profile-lists.ts';
import { ClashChoice } from '#src/actions/basic/forms/clash-choice.tsx';
import { useEdits } from '#src/actions/basic/forms/use-edits.ts';
import { useSave } from '#src/actions/basic/forms/use-save.ts';
import { OnlineButton } from '#src/actions/basic/online-button.tsx';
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

const WORDS = {
  links: { fresh: t('New link'), add: t('Add link'), save: t('Save link') },
  labels: { fresh: t('New skill'), add: t('Add skill'), save: t('Save skill') },
  positions: { fresh: t('New position'), add: t('Add position'), save: t('Save position') },
  educations: { fresh: t('New school'), add: t('Add school'), save: t('Save school') },
};

interface Props {
  list: ListName;
  /** Without it, the form adds one. */
  entry: (EntryFields & { id: number }) | undefined;
  onDone(): void;
}

export function entryDraftKey(list: ListName, id: number | undefined): string {
  return `${list}:${id ?? 'new'}:`;
}

export function EntryForm({ list, entry, onDone }: Props): ReactNode {
  const { path } = PROFILE_LISTS[list];
  const fields = fieldsOf(list);
  const edits = useEdits<EntryFields>(entry ?? {}, undefined, {
    key: entryDraftKey(list, entry?.id),
    title: entry
      ? t('Changes to “{entry}”', { entry: describeEntry(entry)[0] })
      : WORDS[list].fresh,
  });
  const { busy, error, errors, problem, save } = useSave(fields.map(({ name }) => name));
  const suggested = useResource(list === 'labels' ? skillsResource : null).value?.data;
  const suggestions = useId();
  const labelOf = (name: string): string =>
    fields.find((field) => field.name === name)?.label ?? name;

  async function send(): Promise<void> {
    const { changes, base } = edits;
    const whole = Object.fromEntries(fields.map(({ name }) => [name, edits.bind(name).value]));
    await (entry
      ? api.call(`PATCH ${path}{id}/`, { body: { ...changes, base }, params: { id: entry.id } })
      : api.call(`POST ${path}`, { body: whole }));
    // What was typed meanwhile is the start of the next one.
    edits.settle();
    edited$.next();
    onDone();
  }

  function cancel(): void {
    edits.discard();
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
            placeholder={name === 'end' ? t('Now') : undefined}
            error={errors[name]}
            {...edits.bind(name)}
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
      <ClashChoice open={edits.clashes(error, labelOf)} />
      {problem && <Note problem>{problem}</Note>}
      <div className="flex justify-end gap-2">
        {entry && <Button onClick={cancel}>{t('Cancel')}</Button>}
        <OnlineButton type="submit" variant="primary" busy={busy}>
          {entry ? WORDS[list].save : WORDS[list].add}
        </OnlineButton>
      </div>
    </form>
  );
}
