import { createHash, randomBytes } from 'node:crypto';
import { MINUTE } from '#domain/time.ts';
import type { Clock } from '#server/platform/clock.ts';

export const OAUTH_APP = { clientId: 'stand-in-client', clientSecret: 'stand-in-secret' };
export const SITE_TOKEN = 'stand-in-token';

interface Grant {
  accountId: number;
  redirectUri: string;
  challenge: string | undefined;
}

export interface Grants {
  /** A single-use code that lives ten minutes. */
  issue(grant: Grant): string;
  /** The body of the reply, which has status 200 either way. */
  exchange(form: Record<string, unknown>): Record<string, string>;
  accountIdOf(token: string): number | undefined;
}

export function createGrants(wallClock: Clock): Grants {
  const codes = new Map<string, Grant & { expiresAt: number }>();
  const tokens = new Map<string, number>();
  return {
    accountIdOf: (token) => tokens.get(token),
    issue(grant) {
      const code = randomBytes(10).toString('hex');
      codes.set(code, { ...grant, expiresAt: wallClock.now() + 10 * MINUTE });
      return code;
    },
    exchange(form): Record<string, string> {
      if (form.client_id !== OAUTH_APP.clientId || form.client_secret !== OAUTH_APP.clientSecret) {
        return { error: 'incorrect_client_credentials' };
      }
      const grant = codes.get(String(form.code));
      codes.delete(String(form.code));
      const proof = createHash('sha256').update(String(form.code_verifier)).digest('base64url');
      if (!grant || grant.expiresAt <= wallClock.now() || (grant.challenge ?? proof) !== proof) {
        return { error: 'bad_verification_code' };
      }
      if ((form.redirect_uri ?? grant.redirectUri) !== grant.redirectUri) {
        return { error: 'redirect_uri_mismatch' };
      }
      const token = `gho_${randomBytes(18).toString('hex')}`;
      tokens.set(token, grant.accountId);
      return { access_token: token, token_type: 'bearer', scope: '' };
    },
  };
}
