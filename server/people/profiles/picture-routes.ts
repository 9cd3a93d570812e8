import { eq } from 'drizzle-orm';
import { id as uuid } from '#domain/api/fields.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Api } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import { pictures } from './tables.ts';

export function pictureRoutes(api: Api, db: Db): void {
  api.get('/avatars/own/:file', async (c) => {
    const named = uuid.safeParse(/^(.+)\.webp$/.exec(c.req.param('file'))?.[1]);
    const [picture] = named.success
      ? await db.select({ webp: pictures.webp }).from(pictures).where(eq(pictures.id, named.data))
      : [];
    if (!picture) return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
    return c.body(new Uint8Array(picture.webp), 200, {
      'Content-Type': 'image/webp',
      'Cache-Control': CACHED_FOR_GOOD,
    });
  });
}
