import {
  changeNotificationSettings,
  getNotificationSettings,
  getNotifications,
  readNotifications,
  stopWeeklyMail,
  subscribeToPush,
  unsubscribeFromPush,
} from '#domain/api/notifications.ts';
import { PAGE_PATHS } from '#domain/web/page-paths.ts';
import type { Api, ApiContext } from '#server/platform/http/api.ts';
import { serve } from '#server/platform/http/serve.ts';
import type { Services } from '#server/platform/services.ts';
import { markRead, readInbox } from './inbox.ts';
import { changeSettings, readSettings } from './settings.ts';
import { subscribe, unsubscribe } from './subscriptions.ts';
import { stopSummaries } from './weekly-mail.ts';

const done = () => ({ ok: true as const });

/** `loginOf` gives the hash of a request's token. */
export function notificationRoutes(
  api: Api,
  services: Services,
  loginOf: (c: ApiContext) => string,
): void {
  const { db } = services;
  serve(api, getNotifications, ({ query, viewer }) => readInbox(db, viewer.id, query));
  serve(api, readNotifications, ({ body, viewer }) =>
    markRead(db, viewer.id, body.up_to, body.group).then(done),
  );
  serve(api, getNotificationSettings, ({ viewer }) => readSettings(services, viewer.id));
  serve(api, changeNotificationSettings, ({ body, viewer }) =>
    changeSettings(services, viewer.id, body),
  );
  serve(api, subscribeToPush, ({ body }, c) => subscribe(services, loginOf(c), body).then(done));
  serve(api, unsubscribeFromPush, (_call, c) => unsubscribe(db, loginOf(c)).then(done));
  serve(api, stopWeeklyMail, ({ query }) => stopSummaries(db, query.token).then(done));

  // Mail scanners open every link, so opening it changes nothing: the page sends the POST.
  api.openAPIRegistry.registerPath({
    method: 'get',
    path: stopWeeklyMail.path,
    summary: 'Leads a browser to the page that stops the weekly summary',
    'x-access': 'public',
    responses: { 302: { description: 'To the inbox' } },
  });
  api.get(stopWeeklyMail.path, (c) => {
    const query = new URLSearchParams({ unsubscribe: c.req.query('token') ?? '' });
    return c.redirect(`${PAGE_PATHS.inbox}?${query}`);
  });
}
