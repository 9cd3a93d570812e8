import type { ReplyOf } from '#domain/api/types.ts';
import { readAuthUser } from '#server/people/profiles/accounts.ts';
import type { ApiContext } from '#server/platform/http/api.ts';
import { requireUser } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import type { Login } from './logins.ts';
import { clearTokenCookie, setTokenCookie, tokenOf } from './token.ts';

/** Ends every way of signing in: the reply is made for the user, and carries their cookie. */
export async function enter(
  c: ApiContext,
  services: Services,
  { userId, token }: Login,
): Promise<ReplyOf<'POST /api/passport/login/'>> {
  const user = await readAuthUser(services.db, userId);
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
