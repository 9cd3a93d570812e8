import type { ComponentProps, ReactNode } from 'react';
import { MIN_PASSWORD_LENGTH } from '#domain/people/account.ts';
import { Button } from '#src/ui/button.tsx';
import { Field } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useSave } from './use-save.ts';

type FieldProps = ComponentProps<typeof Field>;

export const VERBATIM = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;

export const FIELDS = {
  email: { ...VERBATIM, label: 'Email', inputMode: 'email', autoComplete: 'email', required: true },
  password: { label: 'Password', type: 'password', autoComplete: 'current-password' },
  newPassword: {
    label: 'New password',
    type: 'password',
    autoComplete: 'new-password',
    hint: `At least ${MIN_PASSWORD_LENGTH} characters.`,
  },
  code: { label: 'Code', inputMode: 'numeric', autoComplete: 'one-time-code', required: true },
} satisfies Record<string, FieldProps>;

interface Props<Name extends string> {
  /** Each under the name that the server blames it by. */
  fields: Record<Name, FieldProps>;
  action: string;
  /** In a dialog, the first field takes the focus and the button the full width. */
  inDialog?: boolean;
  onSubmit(values: Record<Name, string>, form: HTMLFormElement): Promise<unknown>;
  /** Sits beside the button. */
  children?: ReactNode;
}

/** A few fields and one request. What was typed stays through a refusal, and is never stored. */
export function Form<Name extends string>(props: Props<Name>): ReactNode {
  const { fields, action, inDialog, onSubmit, children } = props;
  const names = Object.keys(fields) as Name[];
  const { busy, errors, problem, save } = useSave(names);
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={handleSubmit((form) => {
        const values = Object.fromEntries(new FormData(form)) as Record<Name, string>;
        save(() => onSubmit(values, form));
      })}
    >
      {names.map((name, at) => (
        <Field
          key={name}
          name={name}
          autoFocus={inDialog && at === 0}
          error={errors[name]}
          {...fields[name]}
        />
      ))}
      {problem && <Note problem>{problem}</Note>}
      <div className="flex flex-wrap items-center justify-end gap-2">
        {!inDialog && children}
        <Button
          type="submit"
          busy={busy}
          {...(inDialog && { variant: 'primary', size: 'large', className: 'w-full' })}
        >
          {action}
        </Button>
        {inDialog && children}
      </div>
    </form>
  );
}
