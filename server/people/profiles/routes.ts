import {
  editProfile,
  getAuthUser,
  getOwnSummary,
  getProfileSummary,
  getUserCards,
} from '#domain/api/profiles.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readAuthUser } from './accounts.ts';
import { readCards } from './cards.ts';
import { changeProfile } from './change-profile.ts';
import { pictureRoutes } from './picture-routes.ts';
import { readProfileSummary } from './summary.ts';

export function profileRoutes(api: Api, services: Services): void {
  serve(api, getAuthUser, async ({ viewer }) =>
    viewer ? readAuthUser(services.db, viewer.id) : { authenticated: false as const },
  );

  serve(api, editProfile, async ({ body, viewer }) => {
    await changeProfile(services.db, viewer.id, body);
    return readAuthUser(services.db, viewer.id);
  });

  pictureRoutes(api, services.db);

  serve(api, getProfileSummary, ({ params, viewer }) =>
    readProfileSummary(services, params.id, viewer),
  );

  serve(api, getOwnSummary, ({ viewer }) => readProfileSummary(services, viewer.id, viewer));

  serve(api, getUserCards, async ({ query, viewer }) => {
    const ids = [...new Set(query.user_ids)];
    const options = { viewer, achievementCount: query.achievement_count };
    const cards = await readCards(services, ids, options);
    const data = ids
      .flatMap((id) => cards.get(id) ?? [])
      .map((card) => (query.query_user_staking ? card : { ...card, user_staking: null }));
    return { data };
  });
}
