import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { pageOf, paging } from './fields.ts';
import { userCard, userKey } from './profiles.ts';

export const getFollowers = endpoint({
  method: 'GET',
  path: '/api/profile/social/followers/',
  summary: 'Who follows a user, or whom they follow, the latest first',
  access: 'public',
  query: z.object({
    ...paging,
    user_id: userKey,
    type: z.enum(['followers', 'following']).default('followers'),
  }),
  reply: pageOf(userCard),
});

const counts = z.object({ views: z.int(), shares: z.int() });
const params = z.object({ id: userKey });
const viewsRoute = {
  path: '/api/profile/users/{id}/profile/views/',
  access: 'public',
  params,
} as const;

export const getViews = endpoint({
  ...viewsRoute,
  method: 'GET',
  summary: 'How often a profile was viewed and shared',
  reply: counts.extend({ recent_views: z.int().meta({ description: 'In the last 7 UTC days.' }) }),
});

export const countView = endpoint({
  ...viewsRoute,
  method: 'PATCH',
  summary: 'Count a view or a share, once for a person in a UTC day',
  query: z.object({ type: z.enum(['view', 'share']).default('view') }),
  reply: counts,
});

const visitorsRoute = {
  path: '/api/profile/social/users/{id}/visitors/',
  access: 'user',
  params,
} as const;

export const getVisitors = endpoint({
  ...visitorsRoute,
  method: 'GET',
  summary: 'Who opened your own profile and chose to be named, the latest first',
  query: z.object(paging),
  reply: pageOf(userCard),
});

export const addVisit = endpoint({
  ...visitorsRoute,
  method: 'POST',
  summary: 'Count a view and, if you chose to be named, appear among the owner’s visitors',
  reply: counts,
});

const visitSettings = z.object({ is_named: z.boolean() });
const settingsRoute = {
  path: '/api/profile/social/visit-settings/',
  access: 'user',
  reply: visitSettings,
} as const;

export const getVisitSettings = endpoint({
  ...settingsRoute,
  method: 'GET',
  summary: 'Whether you are named to those whose profiles you open. At first you are not.',
});

export const editVisitSettings = endpoint({
  ...settingsRoute,
  method: 'PATCH',
  summary: 'Choose that. A change takes you off every list of visitors.',
  body: visitSettings,
});
