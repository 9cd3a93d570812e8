import { and, eq } from 'drizzle-orm';
import {
  addVisit,
  countView,
  editVisitSettings,
  getViews,
  getVisitors,
  getVisitSettings,
} from '#domain/api/profile-social.ts';
import type { Api } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { findUser } from '../profiles/find-user.ts';
import { listPeople } from '../profiles/list-people.ts';
import { chooseNaming, isByNamed, isNamed } from './naming.ts';
import { visits } from './tables.ts';
import { countRecentViews, readTotals, recordView, recordVisit } from './views.ts';

const VISITORS = {
  name: 'visitors',
  named: visits.visitorId,
  key: visits.visitedAt,
  tie: visits.serial,
};

export function profileViewRoutes(api: Api, services: Services): void {
  const { db, wallClock } = services;

  serve(api, getViews, async ({ params }) => {
    const { id } = await findUser(db, params.id);
    const recent_views = await countRecentViews(db, id, wallClock.now());
    return { ...(await readTotals(db, id)), recent_views };
  });

  serve(api, countView, async ({ params, query: { type }, viewer }, c) => {
    const { id: userId } = await findUser(db, params.id);
    return recordView(db, { userId, type, by: viewer?.id ?? c.var.client }, wallClock.now());
  });

  serve(api, addVisit, async ({ params, viewer }) =>
    recordVisit(db, (await findUser(db, params.id)).id, viewer.id, wallClock.now()),
  );

  serve(api, getVisitors, async ({ params, query, viewer }) => {
    const { id } = await findUser(db, params.id);
    if (id !== viewer.id) throw new ApiError(403, 'visitors_private');
    const where = and(eq(visits.userId, id), isByNamed);
    return listPeople(services, query, { ...VISITORS, where }, viewer);
  });

  serve(api, getVisitSettings, async ({ viewer }) => ({ is_named: await isNamed(db, viewer.id) }));

  serve(api, editVisitSettings, async ({ viewer, body }) => {
    await chooseNaming(db, viewer.id, body.is_named);
    return body;
  });
}
