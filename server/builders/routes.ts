import { getBuilders } from '../../domain/api/builders.ts';
import { defaultBuilderOrder } from '../../domain/builder-order.ts';
import { readContestRow, stageAt } from '../contests/contest-row.ts';
import type { Api } from '../http/api.ts';
import { badField } from '../http/api-error.ts';
import { serve } from '../http/serve.ts';
import type { Services } from '../services.ts';
import { readDirectory } from './directory.ts';

export function builderRoutes(api: Api, services: Services): void {
  serve(api, getBuilders, async ({ params, query, viewer }) => {
    const contest = await readContestRow(services.db);
    if (params.uuid !== contest.directoryUuid) {
      throw badField('uuid', "is not this contest's user_directory_uuid", 404);
    }
    const order_by = query.order_by ?? defaultBuilderOrder(stageAt(contest, services.clock.now()));
    return readDirectory(services, { ...query, order_by }, viewer);
  });
}
