import { getBuilders } from '#domain/api/builders.ts';
import type { BuilderPage, ReplyOf } from '#domain/api/types.ts';
import { getInitialReward, joinWhitelist } from '#domain/api/whitelist.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import {
  type ContestRow,
  readContestRow,
  readNamedContest,
  stageAt,
} from '#server/contest/contests/contest-row.ts';
import { shareFirstPages } from '#server/contest/lists/first-pages.ts';
import { walletOf } from '#server/identity/passport/own-wallet.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import type { Api, Viewer } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readDirectory } from './directory.ts';
import { followsOver } from './follows-over.ts';
import { join } from './join.ts';

export function builderRoutes(api: Api, services: Services, catchUp: CatchUp): void {
  const shared = shareFirstPages<BuilderPage>(services);
  const withFollows = followsOver(services.db);
  serve(api, getBuilders, async (call) => {
    const { params, query, viewer } = call;
    async function read(reader: Viewer | undefined): Promise<BuilderPage> {
      const contest = await readContestRow(services.db);
      if (params.uuid !== contest.directoryUuid) {
        throw refuseField('uuid', 'wrong_directory', 404);
      }
      const order_by =
        query.order_by ?? defaultBuilderOrder(stageAt(contest, services.clock.now()));
      return readDirectory(services, { ...query, order_by }, reader);
    }
    // But for these two, a person's page is a visitor's with their follows.
    if (query.staked_only || viewer?.isBanned) return read(viewer);
    const page = await shared({ ...call, viewer: undefined }, () => read(undefined));
    return viewer ? ((await withFollows(page, viewer)) ?? read(viewer)) : page;
  });

  serve(api, getInitialReward, async () => initialRewardOf(await readContestRow(services.db)));

  serve(api, joinWhitelist, async ({ body, viewer }) => {
    const contest = await readNamedContest(services.db, body);
    await join(services, catchUp, contest, viewer);
    return {
      ...initialRewardOf(contest),
      has_joined_whitelist: true as const,
      address: walletOf(viewer),
    };
  });
}

function initialRewardOf({
  initialReward,
}: ContestRow): ReplyOf<'GET /api/whitelist/initial-reward'> {
  return {
    initial_reward_enabled: initialReward > 0n,
    initial_reward_amount: String(initialReward),
  };
}
