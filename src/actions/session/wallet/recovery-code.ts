import { t } from '#domain/language/t.ts';
import { CODE_ALPHABET, tidyCode } from '#domain/people/invitation.ts';
import { RECOVERY_CODE_LENGTH } from '#domain/people/kept-wallet.ts';

export function makeRecoveryCode(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(RECOVERY_CODE_LENGTH));
  return Array.from(bytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');
}

/** The code as it was made, from the way that it was typed. */
export function readRecoveryCode(typed: string): string {
  const code = tidyCode(typed).replace(/\p{P}/gu, '');
  const { length } = [...code];
  if (length === RECOVERY_CODE_LENGTH) return code;
  throw new Error(
    t('A recovery code has {recoveryCodeLength} characters, and this has {length}.', {
      recoveryCodeLength: RECOVERY_CODE_LENGTH,
      length,
    }),
  );
}
