import { like, unlike } from '#domain/api/posts.ts';
import { readIntent } from '#server/people/intents/intent.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { setLike } from './set-like.ts';

export function likeRoutes(api: Api, { db, clock, wallClock }: Services): void {
  for (const endpoint of [like, unlike]) {
    serve(api, endpoint, ({ params, headers, viewer }) =>
      setLike(
        db,
        readIntent(headers, viewer, clock.now()),
        params.id,
        endpoint === like,
        wallClock.now(),
      ),
    );
  }
}
