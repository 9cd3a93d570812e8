import { like, unlike } from '../../domain/api/posts.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import { readIntent } from '../intents/intent.ts';
import type { Services } from '../services.ts';
import { setLike } from './set-like.ts';

export function likeRoutes(api: Api, { db, clock }: Services): void {
  for (const endpoint of [like, unlike]) {
    serve(api, endpoint, ({ params, headers, viewer }) =>
      setLike(db, readIntent(headers, viewer, clock.now()), params.id, endpoint === like),
    );
  }
}
