import { t } from '#domain/language/t.ts';
import { toast } from '#src/ui/toast.ts';

/**
 * Follows the worker that `index.html` registers. Only the tab in which an update is accepted
 * reloads. The others are told, and carry on.
 */
export async function watchWorker(): Promise<void> {
  const { serviceWorker } = navigator;
  let hadWorker = !!serviceWorker.controller;
  let accepted = false;
  const isFirstVisit = !hadWorker;

  function accept(): void {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage({ type: 'SKIP_WAITING' });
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

  function watchUpdate(): void {
    if (registration.waiting) offerUpdate();
    registration.installing?.addEventListener('statechange', watchUpdate);
  }

  serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
    else if (hadWorker) offerUpdate();
    hadWorker = true;
  });
  const registration = await serviceWorker.ready;
  registration.addEventListener('updatefound', watchUpdate);
  watchUpdate();
  // An installed app can stay open for weeks without the navigation that would look for one.
  document.addEventListener('visibilitychange', () => {
    // Offline there is no news of one.
    if (!document.hidden) registration.update().catch(() => {});
  });
  // The images loaded before there was a worker to keep them.
  if (isFirstVisit) {
    const urlsToCache = [...new Set(Array.from(document.images, ({ src }) => src))];
    registration.active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } });
  }
}
