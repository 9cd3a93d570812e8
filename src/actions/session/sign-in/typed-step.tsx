import type { ReactNode } from 'react';
import { FIELDS, Form, VERBATIM } from '#src/actions/basic/forms/form.tsx';
import { api } from '#src/queries/server.ts';
import type { Session } from '#src/queries/session.tsx';
import { Button } from '#src/ui/button.tsx';
import { CodeHelp } from './code-help.tsx';
import { enter } from './enter.ts';

export interface Step {
  name: 'choose' | 'password' | 'register' | 'confirm' | 'forgot' | 'reset' | 'device';
  email: string;
  /** A new account's password waits here, in memory, until it can go with the code. */
  password?: string;
}

interface Props {
  session: Session;
  step: Step;
  go(step: Step): void;
}

const askToReset = (email: string): Promise<unknown> =>
  api.call('POST /api/passport/send-verification-code-email/', {
    body: { email, code_type: 'reset_password' },
  });

/** The ways in that are typed: by email, or by another device's code. */
export function TypedStep({ session, step, go }: Props): ReactNode {
  const email = { ...FIELDS.email, defaultValue: step.email };
  const linkTo = (name: Step['name'], label: string): ReactNode => (
    <Button
      variant="ghost"
      className="flex-1"
      onClick={({ currentTarget: { form } }) =>
        go({ name, email: String(new FormData(form ?? undefined).get('email')) })
      }
    >
      {label}
    </Button>
  );

  switch (step.name) {
    case 'password':
      return (
        <Form
          inDialog
          fields={{ email, password: FIELDS.password }}
          action="Sign in"
          onSubmit={({ email: login, password }) =>
            enter(session, () =>
              api.call('POST /api/passport/login/', { body: { login, password } }),
            )
          }
        >
          {linkTo('register', 'Create an account')}
          {linkTo('forgot', 'Forgot your password?')}
        </Form>
      );
    case 'register':
      return (
        <Form
          inDialog
          fields={{ email, password: { ...FIELDS.newPassword, label: 'Password' } }}
          action="Send me a code"
          onSubmit={async ({ email, password }) => {
            const body = { email, password1: password };
            await api.call('POST /api/passport/register/', { body });
            go({ name: 'confirm', email, password });
          }}
        />
      );
    case 'confirm':
      return (
        <Form
          inDialog
          fields={{ code: FIELDS.code }}
          action="Create my account"
          onSubmit={({ code }) =>
            enter(session, () =>
              api.call('POST /api/passport/register/verify-email/', {
                body: { email: step.email, code, password1: step.password ?? '' },
              }),
            )
          }
        >
          <CodeHelp
            resend={() =>
              api.call('POST /api/passport/register/resend-email/', { body: { email: step.email } })
            }
          />
        </Form>
      );
    case 'forgot':
      return (
        <Form
          inDialog
          fields={{ email }}
          action="Send me a code"
          onSubmit={({ email }) => askToReset(email).then(() => go({ name: 'reset', email }))}
        />
      );
    case 'reset':
      return (
        <Form
          inDialog
          fields={{ code: FIELDS.code, password1: FIELDS.newPassword }}
          action="Set the password"
          onSubmit={(typed) =>
            enter(session, () =>
              api.call('POST /api/passport/password/reset/', {
                body: { ...typed, email: step.email },
              }),
            )
          }
        >
          <CodeHelp resend={() => askToReset(step.email)} />
        </Form>
      );
    default:
      return (
        <Form
          inDialog
          fields={{ code: { ...VERBATIM, label: 'Code', autoCapitalize: 'characters' } }}
          action="Sign in"
          onSubmit={(body) =>
            enter(session, () => api.call('POST /api/passport/device/login/', { body }))
          }
        />
      );
  }
}
