import type { Hex } from 'viem';
import { getNonce, getPassportUser, logIn, logOut } from '../../domain/api/passport.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import { readAuthUser } from '../profiles/accounts.ts';
import type { Services } from '../services.ts';
import { endLogin } from './logins.ts';
import { issueNonce } from './nonces.ts';
import { signIn } from './sign-in.ts';
import { clearTokenCookie, setTokenCookie, tokenOf } from './token.ts';

export function passportRoutes(api: Api, services: Services): void {
  const { db, wallClock } = services;

  serve(api, getNonce, async () => {
    const now = wallClock.now();
    return { nonce: await issueNonce(db, now), issued_at: new Date(now).toISOString() };
  });

  serve(api, logIn, async ({ body }, c) => {
    const { token, viewer } = await signIn(services, body.message, body.signature as Hex);
    c.set('viewer', viewer);
    setTokenCookie(c, services, token);
    return { token, user: await readAuthUser(db, viewer.id) };
  });

  serve(api, logOut, async (_call, c) => {
    const token = tokenOf(c, services);
    if (token) await endLogin(db, token);
    c.set('viewer', undefined);
    clearTokenCookie(c, services);
    return { ok: true as const };
  });

  serve(api, getPassportUser, ({ viewer }) => readAuthUser(db, viewer.id));
}
