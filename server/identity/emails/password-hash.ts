import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { MIN_PASSWORD_LENGTH } from '#domain/people/account.ts';
import { inTurn } from '#server/platform/heavy-work.ts';
import { refuseField } from '#server/platform/http/api-error.ts';

/** N, r and p: of OWASP's equally strong choices, the one that takes 32 MiB. */
const COST = [2 ** 15, 8, 3];

function derive(password: string, salt: string, [N, r, p]: number[]): Promise<Buffer> {
  const hash = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      // Two keyboards may spell the same letter in two ways.
      scrypt(password.normalize('NFKC'), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
        error ? reject(error) : resolve(key),
      );
    });
  return inTurn('password', hash);
}

export function checkNewPassword(password: string): void {
  if ([...password].length >= MIN_PASSWORD_LENGTH) return;
  throw refuseField('password1', { code: 'password_too_short', min: MIN_PASSWORD_LENGTH });
}

/** The hash names its cost, so that a later version can raise it. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.join(','), salt, key.toString('base64url')].join('$');
}

/** Takes as long without a hash, so that timing does not tell who has an account. */
export async function isPassword(password: string, hash: string | undefined): Promise<boolean> {
  const [, cost, salt = '', key] = hash?.split('$') ?? [];
  const derived = await derive(password, salt, cost?.split(',').map(Number) ?? COST);
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
