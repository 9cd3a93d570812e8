import { z } from 'zod';
import { DAILY_PUSHES, DELIVERIES, KIND_NAMES } from '../people/notifications.ts';
import { endpoint } from './endpoint.ts';
import { done, id, instant, namedUser, pageOf, paging, text } from './fields.ts';
import { language } from './languages.ts';

const kind = z.enum(KIND_NAMES);

export const notification = z
  .object({
    id: z.int().meta({ description: 'Of the newest of those that it stands for.' }),
    group: z.string().meta({ description: 'What like notifications share.' }),
    kind,
    values: z.record(z.string(), z.union([z.string(), z.number()])),
    at: instant,
    is_read: z.boolean(),
    actor: namedUser.nullable().meta({ description: 'The latest. A wallet may have no account.' }),
    count: z.int().meta({ description: 'How many people it stands for.' }),
    post: z.object({ id, username: z.string(), excerpt: z.string() }).nullable(),
    comment: z.object({ id, excerpt: z.string() }).nullable(),
  })
  .meta({ id: 'Notification' });

export const getNotifications = endpoint({
  method: 'GET',
  path: '/api/notifications',
  summary: 'Your inbox, newest first, with like ones collapsed',
  access: 'user',
  query: z.object(paging),
  reply: pageOf(notification).extend({
    unread: z.int(),
    newest_id: z.int().meta({ description: 'The `up_to` that reads them all.' }),
  }),
});

export const readNotifications = endpoint({
  method: 'POST',
  path: '/api/notifications/read',
  summary: 'Mark as read those up to an id: all of them, or one group’s',
  access: 'user',
  despiteBan: true,
  body: z.object({ up_to: z.int().min(0), group: text(200).optional() }),
  reply: done,
});

const delivery = z.enum(DELIVERIES);

const settings = z.object({
  kinds: z.record(kind, delivery),
  daily_pushes: z.int(),
  weekly_mail: z.boolean(),
  mail: z.enum(['ready', 'no_address', 'unavailable']),
  push_key: z.string().meta({ description: 'The `applicationServerKey` to subscribe with.' }),
});

export const getNotificationSettings = endpoint({
  method: 'GET',
  path: '/api/notifications/settings',
  summary: 'What you are told of, and how',
  access: 'user',
  reply: settings,
});

export const changeNotificationSettings = endpoint({
  method: 'PATCH',
  path: '/api/notifications/settings',
  summary: 'Change those. What is left out stays as it is.',
  access: 'user',
  despiteBan: true,
  body: z.object({
    kinds: z.partialRecord(kind, delivery).optional(),
    daily_pushes: z.int().min(1).max(DAILY_PUSHES.most).optional(),
    weekly_mail: z.boolean().optional(),
    language: language.optional().meta({ description: 'For the page, mail and pushes.' }),
    browser_language: language.optional().meta({ description: 'Used until `language` is given.' }),
  }),
  reply: settings,
});

const pushSubscription = z.object({
  endpoint: text(2000),
  keys: z.object({ p256dh: text(100), auth: text(100) }),
});

export const subscribeToPush = endpoint({
  method: 'POST',
  path: '/api/notifications/push',
  summary: 'Push to this browser for as long as this login lasts',
  access: 'user',
  body: pushSubscription,
  reply: done,
});

export const unsubscribeFromPush = endpoint({
  method: 'DELETE',
  path: '/api/notifications/push',
  summary: 'End this login’s subscription',
  access: 'user',
  despiteBan: true,
  reply: done,
});

export const stopWeeklyMail = endpoint({
  method: 'POST',
  path: '/api/notifications/unsubscribe',
  summary: 'Stop the weekly summary, with the token in its link',
  access: 'public',
  query: z.object({ token: id }),
  reply: done,
});
