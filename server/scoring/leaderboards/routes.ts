import { getLeaderboard, getScoutScore } from '#domain/api/leaderboards.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readScoutScore } from '../scouts/working.ts';
import { readLeaderboard } from './read-leaderboard.ts';

export function leaderboardRoutes(api: Api, services: Services): void {
  serve(api, getLeaderboard, ({ params, query, viewer }) =>
    readLeaderboard(services, params.board, query, viewer),
  );
  serve(api, getScoutScore, ({ params }) => readScoutScore(services.db, params.id));
}
