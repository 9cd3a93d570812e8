import * as routes from '#domain/api/community.ts';
import { readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Api } from '#server/platform/http/api.ts';
import { pageOfList } from '#server/platform/http/paging.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { readIntent } from '../intents/intent.ts';
import { problemWithCode } from '../invitations/codes.ts';
import { findUser } from '../profiles/find-user.ts';
import { listPeople } from '../profiles/list-people.ts';
import { drawBuilders, listMembers, readTopSkills } from './directory.ts';
import { likersOf, readLikes, setLiked } from './likers.ts';
import { changeMember, editLookingFor, joinCommunity } from './membership.ts';
import { findCommunity, readCommunity, readCoterie } from './read-community.ts';
import { memberLikes } from './tables.ts';

export function communityRoutes(api: Api, services: Services): void {
  const { db, clock } = services;

  serve(api, routes.getCommunities, async ({ query, viewer }) => {
    const found = await readCommunity(db, await readContestRow(db), viewer);
    const isWanted = (query.org_id ?? found.org_id) === found.org_id;
    return pageOfList(query, 'events', isWanted ? [found] : []);
  });

  serve(api, routes.getCommunity, async ({ params, viewer }) =>
    readCommunity(db, await findCommunity(db, params.id), viewer),
  );

  serve(api, routes.getCoterie, async ({ params }) =>
    readCoterie(db, await findCommunity(db, params.id)),
  );

  serve(api, routes.getTopSkills, async ({ params }) => {
    await findCommunity(db, params.id);
    return { data: await readTopSkills(db) };
  });

  serve(api, routes.getMembers, async ({ params, query, viewer }) => {
    await findCommunity(db, params.uuid, 'uuid');
    return listMembers(services, query, viewer);
  });

  serve(api, routes.getRandomUsers, async ({ params, viewer }) => {
    await findCommunity(db, params.id);
    return { data: await drawBuilders(services, viewer) };
  });

  serve(api, routes.validateInvitation, async ({ body }) => {
    await findCommunity(db, body.event_uuid, 'event_uuid');
    const problem = await problemWithCode(db, body.code, clock.now());
    return { is_valid: problem === null, problem };
  });

  serve(api, routes.joinCommunity, async ({ params, body, viewer }) =>
    joinCommunity(services, await findCommunity(db, params.id), viewer, body.code),
  );

  serve(api, routes.editUserScore, ({ params, body, viewer }) =>
    editLookingFor(db, viewer, params.id, body),
  );

  serve(api, routes.markWelcomed, ({ params, viewer }) =>
    changeMember(db, viewer, params.id, { isWelcomed: true }),
  );

  likerRoutes(api, services);
}

function likerRoutes(api: Api, services: Services): void {
  const { db, clock } = services;
  const order = { name: 'likers', key: memberLikes.stamp, tie: memberLikes.serial };

  async function userIn(params: { event: string; user: string }): ReturnType<typeof findUser> {
    await findCommunity(db, params.event, 'event');
    return findUser(db, params.user, 'user');
  }

  serve(api, routes.getLikers, async ({ params, query, viewer }) =>
    listPeople(services, query, { ...order, ...likersOf((await userIn(params)).id) }, viewer),
  );

  serve(api, routes.getLiked, async ({ params, viewer }) => {
    const { id, version } = await userIn(params);
    return { ...(await readLikes(db, id, viewer.id)), version };
  });

  for (const endpoint of [routes.likeMember, routes.unlikeMember]) {
    serve(api, endpoint, async ({ params, headers, viewer }) => {
      const intent = readIntent(headers, viewer, clock.now());
      return setLiked(db, intent, (await userIn(params)).id, endpoint === routes.likeMember);
    });
  }
}
