// What was typed into a form and not saved yet. It is a draft like a post's, with its fields beside it.
import type { EditBase } from '#domain/api/types.ts';
import { randomId, type Store } from '../database/database.ts';
import type { Draft } from '../outbox/changes.ts';
import { EMPTY_DRAFT } from './drafts.ts';
import { append } from './log.ts';

/** A field that was typed in, and what it was when the typing began: on screen, and on the server. */
export interface TypedField {
  text: string;
  shown: string;
  base: EditBase[string];
}

/** By name. Null stands for a field that is given up. */
export type TypedFields = Partial<Record<string, TypedField | null>>;

export interface FormDraft extends Draft {
  /** The same for as long as the draft lasts. */
  id: string;
  /** The page that has the form. */
  path: string;
  fields: TypedFields;
}

export interface FormPlace {
  key: string;
  /** Its name in the list of drafts. */
  title: string;
  path: string;
  /** How that list words a field that holds no prose. */
  quote?(text: string, name: string): string;
}

const PREFIX = 'form:';

export async function readForm(store: Store, key: string): Promise<FormDraft | undefined> {
  return (await store.drafts.get(PREFIX + key))?.draft as FormDraft | undefined;
}

export async function hasForm(store: Store, keyStart: string): Promise<boolean> {
  return (
    (await store.drafts
      .where('key')
      .startsWith(PREFIX + keyStart)
      .count()) > 0
  );
}

/** Fields that are not named stay, as another tab may have typed them. */
export function saveForm(store: Store, place: FormPlace, typed: TypedFields): Promise<void> {
  const { title, path, quote = (text) => text } = place;
  const key = PREFIX + place.key;
  return store.atomically(async () => {
    const before = await readForm(store, place.key);
    const fields = fieldsIn({ ...before?.fields, ...typed });
    if (fields.length === 0) return before && append(store, { type: 'draft.cleared', key });
    const draft: FormDraft = {
      ...EMPTY_DRAFT,
      title,
      content: fields.map(([name, { text }]) => quote(text, name)).join('\n'),
      id: before?.id ?? randomId(),
      path,
      fields: Object.fromEntries(fields),
    };
    return append(store, { type: 'draft.saved', key, draft });
  });
}

export function fieldsIn(typed: TypedFields): [name: string, field: TypedField][] {
  return Object.entries(typed).flatMap(([name, field]) => (field ? [[name, field]] : []));
}
