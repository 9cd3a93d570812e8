import type { Api } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import { drawAvatar } from './draw.ts';

export function avatarPath(seed: string): string {
  return `/avatars/${seed}.svg`;
}

export function avatarRoutes(api: Api): void {
  api.get('/avatars/:file', (c) => {
    const seed = /^([\w-]{1,64})\.svg$/.exec(c.req.param('file'))?.[1];
    if (!seed) return c.text('Not found', 404);
    return c.body(drawAvatar(seed), 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': CACHED_FOR_GOOD,
    });
  });
}
