import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { EmailSignInEvent, StepName, Typed } from '#machines/email-sign-in.ts';
import { FIELDS, type FieldProps, FormView, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { useRecalled } from '#src/queries/recall.ts';
import { api } from '#src/queries/server.ts';
import { Button } from '#src/ui/button.tsx';
import { CodeHelp } from './code-help.tsx';
import { askToReset } from './email-effects.ts';

interface Props {
  name: Exclude<StepName, 'choose'>;
  email: string;
  busy: boolean;
  error: unknown;
  send(event: EmailSignInEvent): void;
}

/** The ways in that are typed: by email, or by another device's code. */
export function TypedStep({ name, email: address, busy, error, send }: Props): ReactNode {
  const [value = address, remember] = useRecalled('email');
  const email: FieldProps = {
    ...FIELDS.email,
    value,
    onChange: ({ target }) => remember(target.value),
  };
  const onSubmit = (typed: Partial<Typed>): void => send({ type: 'SUBMIT', typed });
  const form = { inDialog: true, busy, error, onSubmit };
  const linkTo = (type: 'REGISTER' | 'FORGOT', label: string): ReactNode => (
    <Button variant="ghost" className="flex-1" onClick={() => send({ type, email: value })}>
      {label}
    </Button>
  );

  switch (name) {
    case 'password':
      return (
        <FormView {...form} fields={{ email, password: FIELDS.password }} action={t('Sign in')}>
          {linkTo('REGISTER', t('Create an account'))}
          {linkTo('FORGOT', t('Forgot your password?'))}
        </FormView>
      );
    case 'register':
      return (
        <FormView
          {...form}
          fields={{ email, password: { ...FIELDS.newPassword, label: t('Password') } }}
          action={t('Send me a code')}
        />
      );
    case 'confirm':
      return (
        <FormView {...form} fields={{ code: FIELDS.code }} action={t('Create my account')}>
          <CodeHelp
            resend={() =>
              api.call('POST /api/passport/register/resend-email/', { body: { email: address } })
            }
          />
        </FormView>
      );
    case 'forgot':
      return <FormView {...form} fields={{ email }} action={t('Send me a code')} />;
    case 'reset':
      return (
        <FormView
          {...form}
          fields={{ code: FIELDS.code, password1: FIELDS.newPassword }}
          action={t('Set the password')}
          onSubmit={({ code, password1 }) => onSubmit({ code, password: password1 })}
        >
          <CodeHelp resend={() => askToReset(address)} />
        </FormView>
      );
    case 'device':
      return (
        <FormView
          {...form}
          fields={{ code: { ...VERBATIM, label: t('Code'), autoCapitalize: 'characters' } }}
          action={t('Sign in')}
        />
      );
  }
}
