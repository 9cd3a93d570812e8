import type { ComponentProps, ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { MIN_PASSWORD_LENGTH } from '#domain/people/account.ts';
import { Button } from '#src/ui/button.tsx';
import { Checkbox } from '#src/ui/checkbox.tsx';
import { Field, Select, TextArea } from '#src/ui/field.tsx';
import { handleSubmit } from '#src/ui/handle-submit.ts';
import { Note } from '#src/ui/states.tsx';
import { useTask } from '#src/ui/use-task.ts';
import { OnlineButton } from '../online-button.tsx';
import { faultsIn } from './use-save.ts';

export interface FieldProps extends Omit<ComponentProps<typeof Field>, 'onChange'> {
  onChange?(event: { target: { value: string; files?: FileList | null } }): void;
  /** Makes it a text area. */
  rows?: number;
  /** Makes it a choice: labels by value. */
  options?: Record<string, string>;
}

export const VERBATIM = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;

export const FIELDS = {
  email: {
    ...VERBATIM,
    label: t('Email'),
    inputMode: 'email',
    autoComplete: 'email',
    required: true,
  },
  password: { label: t('Password'), type: 'password', autoComplete: 'current-password' },
  newPassword: {
    label: t('New password'),
    type: 'password',
    autoComplete: 'new-password',
    hint: t('At least {min} characters.', { min: MIN_PASSWORD_LENGTH }),
  },
  code: { label: t('Code'), inputMode: 'numeric', autoComplete: 'one-time-code', required: true },
} satisfies Record<string, FieldProps>;

interface Props<Name extends string, Result> {
  /** Each under the name that the server blames it by. */
  fields: Record<Name, FieldProps>;
  action: string;
  /** In a dialog, the first field takes the focus and the button the full width. */
  inDialog?: boolean;
  /** It needs no server. */
  worksOffline?: boolean;
  onSubmit(values: Record<NoInfer<Name>, string>, form: HTMLFormElement): Result;
  /** Draws a failure that no sentence would settle, such as a clash. */
  explain?(error: unknown): ReactNode;
  /** Puts Cancel before the button. */
  onCancel?(): void;
  /** Sits beside the button. */
  children?: ReactNode;
}

/** A few fields and one request. What was typed stays through a refusal; `useEdits` keeps it longer. */
export function Form<Name extends string>(props: Props<Name, Promise<unknown>>): ReactNode {
  const { busy, error, run } = useTask();
  return (
    <FormView
      {...props}
      busy={busy}
      error={error}
      onSubmit={(values, form) => run(() => props.onSubmit(values, form))}
    />
  );
}

/** The same form, for a request that a machine makes. */
export function FormView<Name extends string>(
  props: Props<Name, void> & { busy: boolean; error: unknown },
): ReactNode {
  const { fields, action, inDialog, onSubmit, onCancel, children, busy, error } = props;
  const Submit = props.worksOffline ? Button : OnlineButton;
  const names = Object.keys(fields) as Name[];
  const { errors, problem } = faultsIn(error, names);
  return (
    <form
      className="grid grid-cols-1 gap-3"
      onSubmit={handleSubmit((form) =>
        onSubmit(Object.fromEntries(new FormData(form)) as Record<Name, string>, form),
      )}
    >
      {names.map((name, at) => (
        <Control
          key={name}
          name={name}
          autoFocus={inDialog && at === 0}
          error={errors[name]}
          {...fields[name]}
        />
      ))}
      {props.explain?.(error)}
      {problem && <Note problem>{problem}</Note>}
      <div
        className={`flex flex-wrap items-center justify-end gap-2 ${onCancel ? 'max-sm:*:grow' : ''}`}
      >
        {!inDialog && children}
        {onCancel && <Button onClick={onCancel}>{t('Cancel')}</Button>}
        <Submit
          type="submit"
          busy={busy}
          {...(onCancel && { variant: 'primary' })}
          {...(inDialog && { variant: 'primary', size: 'large', className: 'w-full' })}
        >
          {action}
        </Submit>
        {inDialog && children}
      </div>
    </form>
  );
}

function Control({ options, rows, ...field }: FieldProps): ReactNode {
  const { name, label, hint, error, required, defaultValue, value, onChange } = field;
  const shared = { name, label, hint, error, required, defaultValue, value, onChange };
  if (rows) return <TextArea rows={rows} {...shared} />;
  if (field.type === 'checkbox') return <Checkbox {...field} />;
  if (!options) return <Field {...field} />;
  return (
    <Select {...shared}>
      {Object.entries(options).map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </Select>
  );
}
