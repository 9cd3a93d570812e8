/** Crockford's base 32: no I, L, O or U, so a code can be read aloud. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 12;
export const MAX_INVITATION_USES = 100_000;
export const MAX_MEMBER_NOTE_LENGTH = 140;

/** A code as it is stored, from the way that it was typed or from a pasted invitation link. */
export function tidyCode(typed: string): string {
  return (/[?&]code=([^&#\s]*)/i.exec(typed)?.[1] ?? typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s_\p{Pd}\p{Cf}]/gu, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
}

export function formatCode(code: string): string {
  return code.replace(/.{4}(?=.)/g, '$&-');
}
