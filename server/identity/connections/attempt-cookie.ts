import { getCookie, setCookie } from 'hono/cookie';
import type { ApiContext } from '#server/platform/http/api.ts';

const NAME = 'buildstake_github_visit';

/** Only the browser that began a sign-in may finish it, or a link could sign anyone in as its maker. */
export function rememberAttempt(c: ApiContext, state: string, origin: string): void {
  setCookie(c, NAME, state, {
    httpOnly: true,
    sameSite: 'Lax',
    secure: origin.startsWith('https:'),
    path: '/api/passport/github',
  });
}

export function rememberedAttempt(c: ApiContext): string | undefined {
  return getCookie(c, NAME);
}
