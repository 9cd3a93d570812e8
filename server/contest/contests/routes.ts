import { getContest } from '#domain/api/contests.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readContest } from './read-contest.ts';

export function contestRoutes(api: Api, services: Services): void {
  serve(api, getContest, ({ viewer }) => readContest(services, viewer));
}
