import { type ReactNode, useState } from 'react';
import type { EditBase } from '#domain/api/types.ts';
import { clashIn } from '#src/api/clash.ts';
import { fieldsIn, type TypedField, type TypedFields } from '#src/store/log/form-drafts.ts';
import type { ClashingField } from './clash-choice.tsx';
import { type Keeping, useKeptFields } from './use-kept-fields.ts';

type Name<Saved> = keyof Saved & string;

export interface Edits<Saved> {
  /** The texts that differ from what they were edited from. */
  changes: Partial<Record<Name<Saved>, string>>;
  /** To be sent with them. */
  base: EditBase;
  bind(name: Name<Saved>): { value: string; onChange(event: { target: { value: string } }): void };
  set(name: Name<Saved>, text: string): void;
  /** For `ClashChoice`. */
  clashes(
    error: unknown,
    labelOf: (name: Name<Saved>) => string,
    draw?: (text: string, name: Name<Saved>) => ReactNode,
  ): ClashingField[] | undefined;
  /** After a save. What was typed while it was under way is still to be saved. */
  settle(): void;
  discard(): void;
}

/**
 * The fields of a form over something that is saved. Each follows `saved` until it is typed in.
 * With `keeping` they outlast the form, each with its base, so an old draft meets newer work as a clash.
 */
export function useEdits<Saved extends object>(
  saved: Saved,
  show = (thing: Saved, name: Name<Saved>): string => String(thing[name] ?? ''),
  keeping?: Keeping,
): Edits<Saved> {
  const [kept, keep] = useKeptFields(keeping);
  // Those that are not kept, and those that were typed back to what they were.
  const [passing, setPassing] = useState<TypedFields>({});
  const touched = Object.fromEntries([...fieldsIn(passing), ...fieldsIn(kept)]);
  const changed = fieldsIn(touched)
    .map(([name, field]) => ({ name: name as Name<Saved>, ...field }))
    .filter(({ text, shown }) => text !== shown);

  function startOf(thing: Saved, name: Name<Saved>): Omit<TypedField, 'text'> {
    return { shown: show(thing, name), base: thing[name] as TypedField['base'] };
  }

  function set(name: Name<Saved>, text: string, from?: Saved): void {
    const field = {
      ...(from ? startOf(from, name) : (touched[name] ?? startOf(saved, name))),
      text,
    };
    const isKept = text !== field.shown && !keeping?.except?.includes(name);
    keep({ [name]: isKept ? field : null });
    setPassing((now) => ({ ...now, [name]: isKept ? null : field }));
  }

  function changeEach(change: (field: TypedField, name: string) => TypedField | null): void {
    const changeAll = (now: TypedFields): TypedFields =>
      Object.fromEntries(fieldsIn(now).map(([name, field]) => [name, change(field, name)]));
    keep(changeAll);
    setPassing(changeAll);
  }

  return {
    changes: Object.fromEntries(changed.map(({ name, text }) => [name, text])) as never,
    base: Object.fromEntries(changed.map(({ name, base }) => [name, base])),
    set: (name, text) => set(name, text),
    bind: (name) => ({
      value: touched[name]?.text ?? show(saved, name),
      onChange: ({ target }) => set(name, target.value),
    }),
    clashes(error, labelOf, draw = (text) => text) {
      const clash = clashIn<Saved>(error);
      if (!clash) return undefined;
      const { fields, current } = clash;
      return changed
        .filter(({ name, base }) => fields.includes(name) && base !== current[name])
        .map(({ name, text }) => ({
          label: labelOf(name),
          typed: draw(text, name),
          saved: draw(show(current, name), name),
          keepTyped: () => set(name, text, current),
          takeSaved: () => set(name, show(current, name), current),
        }));
    },
    settle: () =>
      changeEach((field, name) => {
        const sent = touched[name]?.text;
        if (field.text === sent) return null;
        return sent === undefined ? field : { ...field, shown: sent.trim(), base: sent.trim() };
      }),
    discard: () => changeEach(() => null),
  };
}
