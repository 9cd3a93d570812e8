import { createHash } from 'node:crypto';

/** For tokens and codes, which are random. A password needs `hashPassword`. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
