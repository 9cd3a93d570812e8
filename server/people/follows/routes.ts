import { getFollowers } from '#domain/api/profile-social.ts';
import { follow, unfollow } from '#domain/api/profiles.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readIntent } from '../intents/intent.ts';
import { listFollows } from './list-follows.ts';
import { setFollow } from './set-follow.ts';

export function followRoutes(api: Api, services: Services): void {
  const { db, clock, wallClock } = services;
  serve(api, getFollowers, ({ query, viewer }) => listFollows(services, query, viewer));

  for (const endpoint of [follow, unfollow]) {
    serve(api, endpoint, ({ params, headers, viewer }) => {
      const intent = readIntent(headers, viewer, clock.now());
      return setFollow(db, intent, params.id, endpoint === follow, wallClock.now());
    });
  }
}
