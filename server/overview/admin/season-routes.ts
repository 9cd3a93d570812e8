import * as schedule from '#domain/api/admin-schedule.ts';
import * as endpoints from '#domain/api/admin-season.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { isOrdered, orderLaterEnd, previewExtension, toTheSecond } from './extend-contest.ts';
import { readOrganisers, setOrganiser } from './organisers.ts';
import { editSchedule, setLetInLate } from './schedule.ts';

export function seasonRoutes(api: Api, services: Services): void {
  const { db } = services;
  serve(api, endpoints.getExtension, ({ query }) =>
    previewExtension(services, toTheSecond(query.ends_at)),
  );
  serve(api, endpoints.extendContest, async (call) => {
    const end = toTheSecond(call.body.ends_at);
    // The chain is asked first, so that no transaction waits for it.
    if (!(await isOrdered(db, end))) await previewExtension(services, end);
    return audited(services, call, (tx) => orderLaterEnd(tx, services, end));
  });

  serve(api, schedule.editSchedule, (call) =>
    audited(services, call, (tx) => editSchedule(tx, call.body)),
  );
  serve(api, schedule.letInLate, (call) =>
    audited(services, call, (tx) =>
      setLetInLate(tx, call.params.id, call.body.allowed, services.clock.now()),
    ),
  );

  serve(api, endpoints.getOrganisers, () => readOrganisers(db));
  serve(api, endpoints.setOrganiser, (call) =>
    audited(services, call, (tx) => setOrganiser(tx, call.body.address, call.body.organiser)),
  );
}
