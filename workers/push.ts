import { inWords, type PushMessage } from '#domain/people/notifications.ts';

declare const self: ServiceWorkerGlobalScope;

export async function showPush({ notification, unread, from, icon }: PushMessage): Promise<void> {
  const { text, quote } = inWords(notification);
  const options = {
    body: [quote, from].filter(Boolean).join('\n'),
    tag: notification.group,
    icon: icon ?? '/icon-192.png',
    data: notification,
  };
  await self.registration.showNotification(text, options);
  await self.navigator.setAppBadge?.(unread);
}

/** In a tab that is open already, if there is one. The page marks it as read. */
export async function openPush(shown: Notification): Promise<void> {
  shown.close();
  const notification: PushMessage['notification'] = shown.data;
  const url = new URL(inWords(notification).path, self.location.origin);
  url.searchParams.set('read', `${notification.id} ${notification.group}`);
  const [tab] = await self.clients.matchAll({ type: 'window' });
  await (tab ? Promise.allSettled([tab.focus(), tab.navigate(url)]) : self.clients.openWindow(url));
}
