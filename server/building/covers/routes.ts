import type { Api } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import { drawCover } from './draw.ts';

export function coverPath(number: number): string {
  return `/covers/${number}.svg`;
}

export function coverRoutes(api: Api): void {
  api.get('/covers/:file', (c) => {
    const number = /^(\d{1,10})\.svg$/.exec(c.req.param('file'))?.[1];
    if (!number) return c.text('Not found', 404);
    return c.body(drawCover(Number(number)), 200, {
      'Content-Type': 'image/svg+xml',
      'Cache-Control': CACHED_FOR_GOOD,
    });
  });
}
