import * as missions from '#domain/api/missions.ts';
import { getStandings } from '#domain/api/standings.ts';
import type { ReplyOf } from '#domain/api/types.ts';
import { readContestRow, readNamedContest } from '#server/contest/contests/contest-row.ts';
import type { Api, Viewer } from '#server/platform/http/api.ts';
import { type PageQuery, pageOfList } from '#server/platform/http/paging.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readPrizes } from '../results/own-prizes.ts';
import { readPayoutAddress, setPayoutAddress } from '../results/payout-address.ts';
import { readStandings } from '../results/places.ts';
import { isOffered, MISSION_NAMES, type Side, seasonOf } from './catalogue.ts';
import { claimMission } from './claim.ts';
import { verifyDemoContract } from './demo-contract.ts';
import { type ChainReaders, checkTask, listMissions } from './read-missions.ts';

export function missionRoutes(api: Api, services: Services, readers: ChainReaders): void {
  const { db, clock } = services;

  async function page(
    side: Side,
    query: PageQuery & { contest_name?: string; project_id?: number },
    viewer: Viewer,
  ): Promise<ReplyOf<'GET /api/missions/builder'>> {
    await readNamedContest(db, query);
    const listed = pageOfList(
      query,
      side,
      await listMissions(services, viewer, side, query.project_id),
    );
    return { ...listed, total_pages: listed.num_pages };
  }

  serve(api, missions.getMissionStart, async () => {
    const contest = await readContestRow(db);
    const { from } = seasonOf(contest);
    return {
      has_started: clock.now() >= from,
      start_time: new Date(from).toISOString(),
      not_offered: MISSION_NAMES.filter((name) => !isOffered(contest, name)),
    };
  });
  serve(api, missions.getBuilderMissions, ({ query, viewer }) => page('builder', query, viewer));
  serve(api, missions.getCommunityMissions, ({ query, viewer }) =>
    page('community', query, viewer),
  );
  serve(api, getStandings, ({ query }) => readStandings(services, query));
  serve(api, missions.getPrizes, ({ viewer }) => readPrizes(db, viewer.id, clock.now()));
  serve(api, missions.getPayoutAddress, ({ viewer }) =>
    readPayoutAddress(db, viewer.id, clock.now()),
  );
  serve(api, missions.setPayoutAddress, async ({ viewer, body }) => {
    await setPayoutAddress(services, viewer.id, body);
    return readPayoutAddress(db, viewer.id, clock.now());
  });
  serve(api, missions.getMissionTask, ({ params, viewer }) =>
    checkTask(services, readers, viewer, params.id),
  );
  serve(api, missions.claimMission, ({ params, viewer }) =>
    claimMission(services, readers, viewer, params.id),
  );
  serve(api, missions.verifyDemoContract, ({ body, viewer }) =>
    verifyDemoContract(services, viewer, body.project_id, body.contract_address),
  );
}
