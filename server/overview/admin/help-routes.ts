import { eq } from 'drizzle-orm';
import * as endpoints from '#domain/api/admin-help.ts';
import { withdrawSubmission } from '#domain/api/submissions.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { setCommentHidden } from '#server/feed/comments/hide-comment.ts';
import { readPlaceRequests } from '#server/identity/connections/place-requests.ts';
import { placeRequests } from '#server/identity/connections/tables.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { setTrack, setWithdrawn } from './entries.ts';
import { decidePlace } from './move-place.ts';
import { readPerson } from './person.ts';
import { readHiddenComments } from './posts.ts';
import { reread } from './reread.ts';

export function helpRoutes(api: Api, services: Services): void {
  const { db, clock } = services;

  serve(api, endpoints.getPerson, ({ params }) => readPerson(services, params.id));
  serve(api, endpoints.getPlaceRequests, async () => ({
    data: await readPlaceRequests(db, eq(placeRequests.state, 'asked')),
  }));
  serve(api, endpoints.decidePlace, (call) =>
    audited(services, call, (tx) => decidePlace(tx, services, call.params.id, call.body.moved)),
  );

  serve(api, endpoints.rereadBuilderWeek, (call) =>
    audited(services, call, (tx) => reread(tx, { userId: call.params.id }, call.body, clock.now())),
  );
  serve(api, endpoints.rereadProjectWeek, (call) =>
    audited(services, call, (tx) =>
      reread(tx, { projectId: call.params.id }, call.body, clock.now()),
    ),
  );
  serve(api, endpoints.changeTrack, (call) =>
    audited(services, call, (tx) => setTrack(tx, call.params.id, call.body.track_id)),
  );
  serve(api, endpoints.withdrawProject, (call) =>
    audited(services, call, (tx) => setWithdrawn(tx, services, { ...call.params, ...call.body })),
  );
  // An owner's withdrawal is logged too: it changes the results, and an organiser can undo it.
  serve(api, withdrawSubmission, ({ params, viewer }) =>
    audited(services, { viewer, body: undefined }, (tx) =>
      setWithdrawn(tx, services, { ...params, withdrawn: true, owner: viewer }),
    ),
  );

  serve(api, endpoints.getHiddenComments, ({ query }) => readHiddenComments(db, query));
  serve(api, endpoints.hideComment, (call) =>
    audited(services, call, (tx) => setCommentHidden(tx, call.params.id, call.body.hidden)),
  );
}
