import type { ReplyOf } from '#domain/api/types.ts';
import { moveSubscription } from '#server/people/notifications/subscriptions.ts';
import { readAuthUser } from '#server/people/profiles/accounts.ts';
import type { ApiContext } from '#server/platform/http/api.ts';
import { requireProof, requireUser } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { hashOf } from './hash.ts';
import { endLoginSoon, type Login } from './logins.ts';
import { bearerToken, clearTokenCookie, setTokenCookie, tokenOf } from './token.ts';

/** Ends every way of signing in: the reply is made for the user, and carries their cookie. */
export async function enter(
  c: ApiContext,
  services: Services,
  { userId, token }: Login,
): Promise<ReplyOf<'POST /api/passport/login/'>> {
  const user = await readAuthUser(services.db, userId);
  // A browser that signs in again forgets its last token, which signing out would then miss.
  const replaced = c.get('viewer')?.id === userId && !bearerToken(c) && tokenOf(c, services);
  if (replaced && replaced !== token) {
    await moveSubscription(services.db, hashOf(replaced), hashOf(token));
    await endLoginSoon(services.db, replaced, services.wallClock.now());
  }
  c.set('viewer', { id: userId, address: user.wallet_address });
  setTokenCookie(c, services, token);
  return { token, user };
}

export function leave(c: ApiContext, services: Services): { ok: true } {
  c.set('viewer', undefined);
  clearTokenCookie(c, services);
  return { ok: true };
}

/** For a write that needs a user, also on a route that visitors may call. */
export function currentLogin(c: ApiContext, services: Services): Login {
  return { userId: requireUser(c.get('viewer')).id, token: tokenOf(c, services) ?? '' };
}

/** With `connect`, the login whose account is to get another way in. */
export function loginToConnect(
  c: ApiContext,
  services: Services,
  process: 'login' | 'connect' | undefined,
): Login | undefined {
  if (process !== 'connect') return undefined;
  const login = currentLogin(c, services);
  requireProof(c.get('viewer'));
  return login;
}
