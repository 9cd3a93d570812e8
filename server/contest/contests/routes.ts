import { getContest } from '../../domain/api/contests.ts';
import type { Api } from '../http/api.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { readContest } from './read-contest.ts';

export function contestRoutes(api: Api, services: Services): void {
  serve(api, getContest, ({ viewer }) => readContest(services, viewer));
}
