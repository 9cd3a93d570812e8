import { MAIL_CODE_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import type { Letter } from '#server/platform/mail/mailer.ts';

const TAKEN =
  'This address already belongs to an account. Sign in with it, or choose "Forgot your password?" there.';

/** What a code is for, and what is said in its place when it could not be used. */
const TEXTS = {
  register: { aim: 'create your account', instead: TAKEN },
  verify_email: { aim: 'add this address to your account', instead: TAKEN },
  prove: { aim: 'confirm a change to your account', instead: 'No account has this address.' },
  reset_password: {
    aim: 'reset your password',
    instead: 'No account has this address. You may have signed in with a wallet or with GitHub.',
  },
};

export type CodeType = keyof typeof TEXTS;

export function writeLetter(
  type: CodeType,
  name: string,
  site: string,
  code: string | null,
): Omit<Letter, 'to'> {
  const { aim, instead } = TEXTS[type];
  const paragraphs = code
    ? [
        `Enter this code to ${aim} at ${site}:`,
        code,
        `It works once, within ${MAIL_CODE_LIFETIME / MINUTE} minutes. Never pass it on.`,
      ]
    : [`Someone asked for a code to ${aim} at ${site}.`, instead];
  return {
    subject: code ? `Your ${name} code to ${aim}` : `About your request to ${aim}`,
    text: [...paragraphs, 'If you did not ask for this, ignore this mail.'].join('\n\n'),
  };
}

export function writeAlert(change: string, name: string, site: string): Omit<Letter, 'to'> {
  return {
    subject: `The ways to sign in to your ${name} account have changed`,
    text: [
      `${change} your account at ${site}.`,
      'If this was not you, open Account settings there, choose "Sign out other devices", and remove what is not yours. If you cannot sign in, tell the organiser.',
    ].join('\n\n'),
  };
}
