import { type ReactNode, useState } from 'react';
import type { EditBase } from '#domain/api/types.ts';
import { clashIn } from '#src/api/clash.ts';
import type { ClashingField } from './clash-choice.tsx';

type Name<Saved> = keyof Saved & string;

/** A field that was typed in, and the thing as it was on screen when the typing began. */
type Touched<Saved> = Record<string, { text: string; from: Saved }>;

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

/** The fields of a form over something that is saved. Each follows `saved` until it is typed in. */
export function useEdits<Saved extends object>(
  saved: Saved,
  show = (thing: Saved, name: Name<Saved>): string => String(thing[name] ?? ''),
): Edits<Saved> {
  const [touched, setTouched] = useState<Touched<Saved>>({});
  const changed = Object.entries(touched)
    .map(([name, field]) => ({ name: name as Name<Saved>, ...field }))
    .filter(({ name, text, from }) => text !== show(from, name));

  function set(name: string, text: string, from?: Saved): void {
    setTouched((now) => ({ ...now, [name]: { text, from: from ?? now[name]?.from ?? saved } }));
  }

  return {
    changes: Object.fromEntries(changed.map(({ name, text }) => [name, text])) as never,
    base: Object.fromEntries(changed.map(({ name, from }) => [name, from[name]])) as EditBase,
    set,
    bind: (name) => ({
      value: touched[name]?.text ?? show(saved, name),
      onChange: ({ target }) => set(name, target.value),
    }),
    clashes(error, labelOf, draw = (text) => text) {
      const clash = clashIn<Saved>(error);
      if (!clash) return undefined;
      const { fields, current } = clash;
      return changed
        .filter(({ name, from }) => fields.includes(name) && from[name] !== current[name])
        .map(({ name, text }) => ({
          label: labelOf(name),
          typed: draw(text, name),
          saved: draw(show(current, name), name),
          keepTyped: () => set(name, text, current),
          takeSaved: () => set(name, show(current, name), current),
        }));
    },
    settle: () =>
      setTouched((now) => {
        const later = Object.entries(now).flatMap(([name, { text, from }]) => {
          const sent = touched[name]?.text;
          if (text === sent) return [];
          return [
            [name, { text, from: sent === undefined ? from : { ...from, [name]: sent.trim() } }],
          ];
        });
        return Object.fromEntries(later);
      }),
    discard: () => setTouched({}),
  };
}
