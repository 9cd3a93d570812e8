import { Workbox } from 'workbox-window';
import { t } from '#domain/language/t.ts';
import { toast } from '#src/ui/toast.ts';

/** Only the tab in which an update is accepted reloads. The others are told, and carry on. */
export async function watchWorker(isFirstVisit: boolean): Promise<void> {
  const workbox = new Workbox('/sw.js');
  let hadWorker = !!navigator.serviceWorker.controller;
  let accepted = false;

  async function accept(): Promise<void> {
    accepted = true;
    const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
    if (waiting) workbox.messageSkipWaiting();
    else location.reload();
  }

  function offerUpdate(): void {
    toast('info', t('A new version is ready.'), {
      id: 'update',
      detail: t('Drafts and waiting changes are kept.'),
      sticky: true,
      action: { label: t('Update'), onClick: accept },
    });
  }

  // On a first visit the images loaded before there was a worker to keep them.
  async function cacheImages(): Promise<void> {
    const urlsToCache = [...new Set(Array.from(document.images, ({ src }) => src))];
    (await navigator.serviceWorker.ready).active?.postMessage({
      type: 'CACHE_URLS',
      payload: { urlsToCache },
    });
  }

  workbox.addEventListener('waiting', offerUpdate);
  workbox.addEventListener('controlling', () => {
    if (accepted) location.reload();
    else if (hadWorker) offerUpdate();
    hadWorker = true;
  });
  // An installed app can stay open for weeks without the navigation that would look for one.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) workbox.update().catch(ignoreOffline);
  });
  await workbox.register().catch(ignoreOffline);
  if (isFirstVisit) await cacheImages();
}

/** Without a worker, or without news of one, the page works as it did. */
function ignoreOffline(): void {}
