import { use, useState } from 'react';
import { RecallContext } from '#src/queries/recall.ts';
import { useSession } from '#src/queries/session.tsx';
import { type Edit, useTyped } from '#src/queries/use-typed.ts';
import {
  type FormPlace,
  readForm,
  saveForm,
  type TypedFields,
} from '#src/store/log/form-drafts.ts';

/** Where a form's unsaved fields are kept. Its `path` is the open page, unless it is given. */
export interface Keeping extends Omit<FormPlace, 'path'>, Partial<Pick<FormPlace, 'path'>> {
  /** Kept only in this tab's memory, for what must not outlast the login. */
  isPrivate?: boolean;
  /** Fields that are not kept at all: secrets and files. */
  except?: string[];
}

const NOTHING: TypedFields = {};

/** Without `keeping`, they last as long as the component. */
export function useKeptFields(keeping: Keeping | undefined): [TypedFields, Edit<TypedFields>] {
  const store = useSession()?.store;
  const recalled = use(RecallContext);
  const [own] = useState(() => new Map<string, unknown>());
  const key = keeping?.key ?? '';
  const memory = keeping ? recalled : own;
  const isStored = store && keeping && !keeping.isPrivate;
  const [fields = NOTHING, edit] = useTyped<TypedFields>(store, key, {
    initial: NOTHING,
    async read() {
      const kept = isStored ? (await readForm(store, key))?.fields : memory.get(key);
      return (kept as TypedFields | undefined) ?? NOTHING;
    },
    async save(typed) {
      if (!isStored) return void memory.set(key, typed);
      await saveForm(store, { path: location.pathname + location.hash, ...keeping }, typed);
    },
  });
  return [fields, edit];
}
