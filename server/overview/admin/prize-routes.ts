import * as endpoints from '#domain/api/admin-prizes.ts';
import { audited } from '#server/contest/audit/audit.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { grantCredit, listCredits, voidCredit } from './credits.ts';
import { listPayees, markPaid, readPrizeTotals, unmarkPaid } from './payments.ts';

export function prizeRoutes(api: Api, services: Services): void {
  const { db, clock } = services;

  serve(api, endpoints.getCredits, ({ query }) => listCredits(db, query));
  serve(api, endpoints.grantCredit, (call) =>
    audited(services, call, (tx) => grantCredit(tx, call.params.id, call.body, clock.now())),
  );
  serve(api, endpoints.voidCredit, (call) =>
    audited(services, call, (tx) => voidCredit(tx, call.params.id, call.body)),
  );

  serve(api, endpoints.getPrizeTotals, () => readPrizeTotals(db));
  serve(api, endpoints.getPayees, ({ query }) => listPayees(db, query));
  serve(api, endpoints.markPaid, (call) =>
    audited(services, call, (tx) => markPaid(tx, call.body, clock.now())),
  );
  serve(api, endpoints.unmarkPaid, (call) =>
    audited(services, call, (tx) => unmarkPaid(tx, call.params.id)),
  );
}
