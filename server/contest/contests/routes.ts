import { getContest } from '#domain/api/contests.ts';
import type { Contest } from '#domain/api/types.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { shareReads } from '../lists/share-reads.ts';
import { readJoining } from './is-builder.ts';
import { readContest } from './read-contest.ts';

export function contestRoutes(api: Api, services: Services): void {
  // Every open page asks for it whenever a stake moves.
  const share = shareReads<Contest>(services, 1);
  serve(api, getContest, async ({ viewer }) => {
    const [contest, joining] = await Promise.all([
      share('', () => readContest(services)),
      viewer && readJoining(services.db, viewer.id),
    ]);
    return {
      ...contest,
      has_joined_whitelist: joining === 'joined',
      has_left_contest: joining === 'left',
    };
  });
}
