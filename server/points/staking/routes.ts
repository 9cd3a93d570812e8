import {
  getBackers,
  getEarnings,
  getPools,
  getStakingDevs,
  getStakingHistory,
} from '#domain/api/staking.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readEarnings } from './earnings.ts';
import { readHistory } from './history.ts';
import { readPools } from './read-pools.ts';
import { readStakeList } from './stake-lists.ts';

export function stakingRoutes(api: Api, services: Services): void {
  serve(api, getPools, async ({ query }) => ({ data: await readPools(services, query) }));
  serve(api, getStakingDevs, ({ query, viewer }) => readStakeList(services, 'devs', query, viewer));
  serve(api, getBackers, ({ query, viewer }) => readStakeList(services, 'backers', query, viewer));
  serve(api, getEarnings, ({ viewer }) =>
    readEarnings(services.db, viewer.address, services.clock.now()),
  );
  serve(api, getStakingHistory, ({ query, viewer }) => readHistory(services.db, query, viewer));
}
