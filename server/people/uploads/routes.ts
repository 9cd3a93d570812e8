import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { id } from '#domain/api/fields.ts';
import { uploadImage } from '#domain/api/uploads.ts';
import { isTakenDown, posts } from '#server/feed/posts/tables.ts';
import { guardsOf } from '#server/platform/guards/settings.ts';
import type { Api } from '#server/platform/http/api.ts';
import { CACHED_FOR_GOOD } from '#server/platform/http/caching.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { storeUpload } from './store-upload.ts';
import { uploads } from './tables.ts';

export function uploadRoutes(api: Api, services: Services): void {
  const { db, wallClock } = services;
  serve(api, uploadImage, ({ query, file, viewer }) =>
    storeUpload(db, {
      id: query.id ?? randomUUID(),
      userId: viewer.id,
      file,
      quotaMb: guardsOf(services).uploadQuotaMb,
      freeBytes: services.freeBytes?.(),
      sentAt: new Date(wallClock.now()),
    }),
  );

  api.get('/uploads/:file', async (c) => {
    const named = id.safeParse(/^(.+)\.webp$/.exec(c.req.param('file'))?.[1]);
    const [upload] = named.success
      ? await db
          .select({ webp: uploads.webp, isTakenDown })
          .from(uploads)
          .leftJoin(posts, eq(posts.id, uploads.postId))
          .where(eq(uploads.id, named.data))
      : [];
    if (!upload?.webp || upload.isTakenDown) {
      return c.text('Not found', 404, { 'Cache-Control': 'no-store' });
    }
    return c.body(new Uint8Array(upload.webp), 200, {
      'Content-Type': 'image/webp',
      'Cache-Control': CACHED_FOR_GOOD,
    });
  });
}
