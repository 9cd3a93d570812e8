import { Workbox } from 'workbox-window';
import { toast } from '../ui/toast.ts';

export async function registerWorker(): Promise<void> {
  const workbox = new Workbox('/sw.js');

  workbox.addEventListener('waiting', () => {
    function update(): void {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    }
    toast('info', 'A new version is ready.', {
      sticky: true,
      action: { label: 'Update', onClick: update },
    });
  });

  // On a first visit the avatars loaded before there was a worker to keep them.
  workbox.addEventListener('controlling', ({ isUpdate }) => {
    if (isUpdate) return;
    const urlsToCache = [...new Set(Array.from(document.images, ({ src }) => src))];
    void workbox.messageSW({ type: 'CACHE_URLS', payload: { urlsToCache } });
  });

  await workbox.register();
}
