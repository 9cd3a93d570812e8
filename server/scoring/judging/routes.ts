import * as admin from '#domain/api/admin-judging.ts';
import * as judging from '#domain/api/judging.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { currentLogin, enter } from '#server/identity/passport/enter.ts';
import { readIntent } from '#server/people/intents/intent.ts';
import type { Api } from '#server/platform/http/api.ts';
import { pageOfList } from '#server/platform/http/paging.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { addCriterion, deleteCriterion, editCriterion } from './criteria.ts';
import { deal } from './deal.ts';
import { inviteJudge, renewLink, revokeJudge, setAbsence, setTracks } from './judges.ts';
import { readJudgedProject, readJudging, saveReview } from './own-reviews.ts';
import { requireUnpublished } from './panel.ts';
import { readProgress, readRankedEntries } from './progress.ts';
import { acceptLink, findLink } from './seat.ts';

export function judgingRoutes(api: Api, services: Services): void {
  serve(api, judging.findJudgeLink, ({ body, viewer }) =>
    findLink(services, body.token, viewer?.id),
  );
  serve(api, judging.acceptJudgeLink, async ({ body, viewer }, c) =>
    enter(c, services, await acceptLink(services, body.token, viewer && currentLogin(c, services))),
  );
  serve(api, judging.getJudging, ({ viewer }) => readJudging(services, viewer.id));
  serve(api, judging.getJudgedProject, ({ viewer, params }) =>
    readJudgedProject(services, viewer.id, params.id),
  );
  serve(api, judging.saveReview, ({ viewer, params, headers, body }) =>
    saveReview(services, readIntent(headers, viewer, services.clock.now()), params.id, body),
  );
  consoleRoutes(api, services);
}

function consoleRoutes(api: Api, services: Services): void {
  const whileOpen = (call: Parameters<typeof audited>[1], act: Parameters<typeof audited>[2]) =>
    audited(services, call, (tx) => requireUnpublished(tx).then(() => act(tx)));

  serve(api, admin.getPanel, () => readProgress(services));
  serve(api, admin.getRanking, async ({ query }) =>
    pageOfList(query, 'judged', await readRankedEntries(services.db, query)),
  );
  serve(api, admin.addCriterion, (call) => whileOpen(call, (tx) => addCriterion(tx, call.body)));
  serve(api, admin.editCriterion, (call) =>
    whileOpen(call, (tx) => editCriterion(tx, call.params.id, call.body)),
  );
  serve(api, admin.deleteCriterion, (call) =>
    whileOpen(call, (tx) => deleteCriterion(tx, call.params.id)),
  );
  serve(api, admin.inviteJudge, (call) => inviteJudge(services, call));
  serve(api, admin.renewJudgeLink, (call) => renewLink(services, call.params.id, call));
  serve(api, admin.revokeJudge, (call) =>
    audited(services, call, (tx) => revokeJudge(tx, call.params.id, call.body.drop_scores)),
  );
  serve(api, admin.setJudgeTracks, (call) =>
    whileOpen(call, (tx) => setTracks(tx, call.params.id, call.body.track_ids)),
  );
  serve(api, admin.setJudgeAbsence, (call) =>
    whileOpen(call, (tx) => setAbsence(tx, call.params.id, call.body.absent)),
  );
  serve(api, admin.dealProjects, (call) => whileOpen(call, (tx) => deal(tx, call.body)));
}
