import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import {
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { drainInBackground, SYNC_TAG_PREFIX } from '../src/store/background-sync.ts';

declare const self: ServiceWorkerGlobalScope;

const MAX_IMAGES = 500;

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
clientsClaim();

registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/api\//, /^\/avatars\//, /^\/healthz/],
  }),
);

// An avatar's address changes with its picture, and a font file's with its content.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && /^\/avatars\/|\.woff2$/.test(url.pathname),
  new CacheFirst({
    cacheName: 'images',
    matchOptions: { ignoreVary: true },
    plugins: [new ExpirationPlugin({ maxEntries: MAX_IMAGES, purgeOnQuotaError: true })],
  }),
);

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag.startsWith(SYNC_TAG_PREFIX)) sync.waitUntil(drainInBackground());
});

// An update takes over only when the person accepts it.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
