import * as endpoints from '#domain/api/awards.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { atOneMoment } from '../results/sheets.ts';
import { listCandidates } from './candidates.ts';
import { addAward, changeAward, removeAward } from './define.ts';
import { setWinner } from './give.ts';
import { publish } from './publish.ts';
import { readAwards } from './read-awards.ts';
import { setSplit } from './split.ts';
import { readTeamAwards, readWinners } from './winners.ts';

export function awardRoutes(api: Api, services: Services): void {
  const { db } = services;

  serve(api, endpoints.getWinners, () => atOneMoment(db, readWinners));
  serve(api, endpoints.getTeamAwards, ({ params, viewer }) =>
    readTeamAwards(db, viewer, params.id),
  );
  serve(api, endpoints.setSplit, async ({ params, body, viewer }) => {
    await setSplit(services, viewer, params.id, body);
    return { ok: true as const };
  });

  serve(api, endpoints.getAwards, () => atOneMoment(db, readAwards));
  serve(api, endpoints.getCandidates, ({ query }) => listCandidates(services, query));
  serve(api, endpoints.createAward, (call) =>
    audited(services, call, (tx) => addAward(tx, call.body)),
  );
  serve(api, endpoints.editAward, (call) =>
    audited(services, call, (tx) => changeAward(tx, call.params.id, call.body)),
  );
  serve(api, endpoints.deleteAward, (call) =>
    audited(services, call, (tx) => removeAward(tx, call.params.id)),
  );
  serve(api, endpoints.giveAward, (call) =>
    audited(services, call, (tx) => setWinner(tx, services, call.params.id, call.body)),
  );
  serve(api, endpoints.publishWinners, (call) =>
    audited(services, call, (tx) => publish(tx, services, call.body.digest)),
  );
}
