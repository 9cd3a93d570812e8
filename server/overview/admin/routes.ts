import * as endpoints from '#domain/api/admin-operations.ts';
import { audited, readAuditLog } from '#server/contest/audit/audit.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { askChain } from '#server/platform/chain/outage.ts';
import type { Api } from '#server/platform/http/api.ts';
import { pageOfList } from '#server/platform/http/paging.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { scoreScouts } from '#server/scoring/scouts/score-scouts.ts';
import { isScoringBehind } from '#server/scoring/scouts/score-weeks.ts';
import { contentRoutes } from './content-routes.ts';
import { orderEnd } from './end-contest.ts';
import { readHealth, requeueJob } from './health.ts';
import { helpRoutes } from './help-routes.ts';
import { moderationRoutes } from './moderation-routes.ts';
import { prizeRoutes } from './prize-routes.ts';
import { amend, readResults, readSheet, settle } from './results.ts';
import { seasonRoutes } from './season-routes.ts';

interface Workers {
  catchUp: CatchUp;
  handlers: Record<string, JobHandler>;
}

export function adminRoutes(api: Api, services: Services, { catchUp, handlers }: Workers): void {
  const { db, clock, wallClock } = services;
  contentRoutes(api, services);
  moderationRoutes(api, services);
  helpRoutes(api, services);
  prizeRoutes(api, services);
  seasonRoutes(api, services);

  serve(api, endpoints.endContest, (call) =>
    audited(services, call, (tx) => orderEnd(tx, services, call.body.confirmation)),
  );

  /** The sheets hold the scouts' points as they were last scored. */
  async function onceScored<Result>(read: () => Promise<Result>): Promise<Result> {
    if (await isScoringBehind(db, clock.now())) await scoreScouts(services);
    return read();
  }
  const sheetAt = (file: string, version?: number) =>
    onceScored(() => readSheet(db, file, version));

  serve(api, endpoints.getResults, ({ query }) =>
    onceScored(() => readResults(db, clock.now(), query.version)),
  );
  serve(api, endpoints.getSheet, async ({ params, query }) => ({
    csv: (await sheetAt(params.file, query.version)).csv,
  }));
  serve(api, endpoints.getSheetRows, async ({ params, query }) =>
    pageOfList(query, params.file, (await sheetAt(params.file, query.version)).cells),
  );
  serve(api, endpoints.settleResults, async (call) => {
    // Stakes break ties, so none may be missing.
    await askChain(catchUp());
    return onceScored(() => audited(services, call, (tx) => settle(tx, call.body, clock.now())));
  });
  serve(api, endpoints.amendResults, (call) =>
    onceScored(() => audited(services, call, (tx) => amend(tx, call.body, clock.now()))),
  );

  serve(api, endpoints.getHealth, () => readHealth(services));
  serve(api, endpoints.retryJob, (call) =>
    audited(services, call, (tx) => requeueJob(tx, handlers, call.params.id, wallClock.now())),
  );
  serve(api, endpoints.getAuditLog, ({ query }) => readAuditLog(db, query));
}
