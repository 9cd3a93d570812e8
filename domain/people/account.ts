import { t } from '../language/t.ts';
import { MINUTE } from '../time.ts';

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 256;
export const MAX_EMAILS = 5;
export const MAIL_CODE_LIFETIME = 15 * MINUTE;
export const DEVICE_CODE_LIFETIME = 10 * MINUTE;
/** How long a sign-in proves that the account's owner is there. */
export const PROOF_LIFETIME = 10 * MINUTE;
export const EXPORT_PATH = '/api/passport/user/export/';

export const MAX_DETAIL_LENGTH = 100;

/** What only its owner and the organiser see: each kind's fields, with their labels. */
export const PRIVATE_DETAILS = {
  contacts: {
    telegram: 'Telegram',
    discord: 'Discord',
    phone: t('Phone'),
    other: t('Other contact'),
  },
  extra: { full_name: t('Full name'), organisation: t('Company or school'), country: t('Country') },
} as const;

export type DetailKind = keyof typeof PRIVATE_DETAILS;

/** What a Solana wallet signs, in the form that wallets recognise and check the domain of. */
export function solanaMessage(origin: string, address: string, nonce: string): string {
  return [
    `${new URL(origin).host} wants you to sign in with your Solana account:`,
    address,
    '',
    'Sign in to Buildstake. This is free and sends no transaction.',
    '',
    `URI: ${origin}`,
    'Version: 1',
    `Nonce: ${nonce}`,
  ].join('\n');
}
