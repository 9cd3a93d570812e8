import { t } from '#domain/language/t.ts';
import { worded } from '#domain/language/worded.ts';
import { MAIL_CODE_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import type { Letter } from '#server/platform/mail/mailer.ts';

const taken = (): string =>
  t(
    'This address already belongs to an account. Sign in with it, or choose "Forgot your password?" there.',
  );

/** A subject and an opening for a mail with a code, and for one where a code could not be used. */
const TEXTS = {
  register: (name: string, site: string) => ({
    coded: [
      t('Your {name} code to create your account', { name }),
      t('Enter this code to create your account at {site}:', { site }),
    ],
    plain: [
      t('About your request to create your account'),
      t('Someone asked for a code to create your account at {site}.', { site }),
      taken(),
    ],
  }),
  verify_email: (name: string, site: string) => ({
    coded: [
      t('Your {name} code to add this address to your account', { name }),
      t('Enter this code to add this address to your account at {site}:', { site }),
    ],
    plain: [
      t('About your request to add this address to your account'),
      t('Someone asked for a code to add this address to your account at {site}.', { site }),
      taken(),
    ],
  }),
  prove: (name: string, site: string) => ({
    coded: [
      t('Your {name} code to confirm a change to your account', { name }),
      t('Enter this code to confirm a change to your account at {site}:', { site }),
    ],
    plain: [
      t('About your request to confirm a change to your account'),
      t('Someone asked for a code to confirm a change to your account at {site}.', { site }),
      t('No account has this address.'),
    ],
  }),
  reset_password: (name: string, site: string) => ({
    coded: [
      t('Your {name} code to reset your password', { name }),
      t('Enter this code to reset your password at {site}:', { site }),
    ],
    plain: [
      t('About your request to reset your password'),
      t('Someone asked for a code to reset your password at {site}.', { site }),
      t('No account has this address. You may have signed in with a wallet or with GitHub.'),
    ],
  }),
};

export type CodeType = keyof typeof TEXTS;

export function writeLetter(
  type: CodeType,
  name: string,
  site: string,
  code: string | null,
): Omit<Letter, 'to'> {
  const { coded, plain } = TEXTS[type](name, site);
  const lifetime = t('It works once, within {minutes} minutes. Never pass it on.', {
    minutes: MAIL_CODE_LIFETIME / MINUTE,
  });
  const [subject = '', ...paragraphs] = code ? [...coded, code, lifetime] : plain;
  return {
    subject,
    text: [...paragraphs, t('If you did not ask for this, ignore this mail.')].join('\n\n'),
  };
}

export function writeAlert(change: string, name: string, site: string): Omit<Letter, 'to'> {
  return {
    subject: t('The ways to sign in to your {name} account have changed', { name }),
    text: [
      worded(change),
      t(
        'If this was not you, open Account settings at {site}, choose "Sign out other devices", and remove what is not yours. If you cannot sign in, tell the organiser.',
        { site },
      ),
    ].join('\n\n'),
  };
}
