import { cataloguePath } from '#domain/language/languages.ts';
import type { Catalogue } from '#domain/language/t.ts';
import { ENGLISH, inLanguage } from '#domain/language/t.ts';
import { inWords, type PushMessage } from '#domain/people/notifications.ts';

declare const self: ServiceWorkerGlobalScope;

/** In English sooner than not at all. */
async function catalogueFor(language: string | undefined): Promise<Catalogue> {
  if (!language) return ENGLISH;
  const path = cataloguePath(language);
  try {
    const reply = (await caches.match(path, { ignoreVary: true })) ?? (await fetch(path));
    return reply.ok ? { ...(await reply.json()), tags: navigator.languages } : ENGLISH;
  } catch {
    return ENGLISH;
  }
}

export async function showPush({
  notification,
  unread,
  from,
  icon,
  language,
}: PushMessage): Promise<void> {
  const { text, quote } = inLanguage(await catalogueFor(language), () => inWords(notification));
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
