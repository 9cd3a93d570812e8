import { and } from 'drizzle-orm';
import * as endpoints from '#domain/api/admin-moderation.ts';
import { listProjects } from '#server/building/projects/list-projects.ts';
import { isClosed } from '#server/building/projects/tables.ts';
import { audited } from '#server/contest/audit/audit.ts';
import { setHidden } from '#server/feed/posts/hide-post.ts';
import type { Api } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { detachPart } from './ban-parts.ts';
import { readPeople, setExclusion, setPersonBan } from './people.ts';
import { readHiddenPosts, readTakedowns } from './posts.ts';
import { setProjectBan, unverifyRepo } from './projects.ts';
import { matchingProjects } from './search.ts';

export function moderationRoutes(api: Api, services: Services): void {
  const { db, clock, wallClock } = services;

  serve(api, endpoints.getTakedowns, () => readTakedowns(db));
  serve(api, endpoints.getHiddenPosts, ({ query }) => readHiddenPosts(db, query));
  serve(api, endpoints.hidePost, (call) =>
    audited(services, call, (tx) => setHidden(tx, call.params.id, call.body.hidden)),
  );

  serve(api, endpoints.getPeople, ({ query }) => readPeople(db, query));
  serve(api, endpoints.banPerson, ({ params, ...call }) =>
    audited(services, call, (tx) =>
      setPersonBan(tx, params.id, call.body.banned, wallClock.now(), call.body),
    ),
  );
  serve(api, endpoints.excludePerson, (call) =>
    audited(services, call, (tx) => setExclusion(tx, call.params.id, call.body.excluded)),
  );

  serve(api, endpoints.getAllProjects, async ({ query: { search, flagged, ...query }, viewer }) => {
    const where = and(flagged ? isClosed : undefined, await matchingProjects(db, search));
    return listProjects(services, query, { where }, viewer);
  });
  serve(api, endpoints.banProject, ({ params: { id }, ...call }) =>
    audited(services, call, async (tx) => {
      await detachPart(tx, { projectId: id });
      return setProjectBan(tx, id, call.body.banned, wallClock.now());
    }),
  );
  serve(api, endpoints.releaseRepo, (call) =>
    audited(services, call, (tx) =>
      unverifyRepo(tx, call.params.id, call.params.repo_id, clock.now()),
    ),
  );
}
