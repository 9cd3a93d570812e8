import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { SECOND } from '#domain/time.ts';
import type { ApiContext } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { LOGIN_LIFETIME } from './logins.ts';

/** Browsers share cookies between ports, so two servers on one host need two names. */
function cookieName({ origins: [main] }: Services): string {
  const port = main && new URL(main).port;
  return port ? `buildstake_token_${port}` : 'buildstake_token';
}

export function bearerToken(c: ApiContext): string | undefined {
  return /^Bearer +(\S+)$/i.exec(c.req.header('Authorization') ?? '')?.[1];
}

export function tokenOf(c: ApiContext, services: Services): string | undefined {
  return bearerToken(c) ?? getCookie(c, cookieName(services));
}

export function setTokenCookie(c: ApiContext, services: Services, token: string): void {
  setCookie(c, cookieName(services), token, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: (c.req.header('Origin') ?? services.origins[0])?.startsWith('https:'),
    maxAge: LOGIN_LIFETIME / SECOND,
  });
}

export function clearTokenCookie(c: ApiContext, services: Services): void {
  deleteCookie(c, cookieName(services), { httpOnly: true, sameSite: 'Lax' });
}
