import { clientsClaim } from 'workbox-core';
import { ExpirationPlugin } from 'workbox-expiration';
import {
  addPlugins,
  cleanupOutdatedCaches,
  createHandlerBoundToURL,
  precacheAndRoute,
} from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, StaleWhileRevalidate } from 'workbox-strategies';
import { MAX_SPONSORS } from '#domain/contest/brand.ts';
import { MAX_CACHED_AVATARS, MAX_CACHED_COVERS, MAX_CACHED_UPLOADS } from '#domain/limits.ts';
import { JUDGING_IMAGES } from '#domain/scoring/reviews.ts';
import { saveFirstScreen } from '#src/store/cache/first-screen.ts';
import { drainInBackground, SYNC_TAG_PREFIX } from '#src/store/outbox/background-sync.ts';
import { keepOutgoingAssets, outgoingAsset } from './outgoing-assets.ts';
import { openPush, showPush } from './push.ts';

declare const self: ServiceWorkerGlobalScope;

const MAX_FONTS = 10;
/** The sponsors' logos, the hero image and the icons. */
const MAX_BRAND_IMAGES = MAX_SPONSORS + 8;

/** A first worker downloads the whole app, so the first screen gets its own requests in first. */
const HEAD_START = 1500;

let headStart: Promise<unknown> | undefined;
self.addEventListener('install', (event) => {
  if (self.registration.active) return;
  headStart = new Promise((resolve) => setTimeout(resolve, HEAD_START));
  event.waitUntil(headStart.then(saveFirstScreen).catch(console.warn));
});
addPlugins([
  { requestWillFetch: async ({ request }) => (await headStart?.then(() => request)) ?? request },
]);

precacheAndRoute(self.__WB_MANIFEST);
cleanupOutdatedCaches();
clientsClaim();

registerRoute(
  new NavigationRoute(createHandlerBoundToURL('/index.html'), {
    denylist: [/^\/(api|avatars|brand|uploads|covers|previews|attestations|healthz)\b/],
  }),
);

/** For files whose address changes with their content. The least recently used go first. */
function keep(cacheName: string, path: RegExp, maxEntries: number): void {
  registerRoute(
    ({ url, sameOrigin }) => sameOrigin && path.test(url.pathname),
    new CacheFirst({
      cacheName,
      matchOptions: { ignoreVary: true },
      plugins: [
        new ExpirationPlugin({
          maxEntries,
          matchOptions: { ignoreVary: true },
          purgeOnQuotaError: true,
        }),
        // A judge's projects can have more pictures than are kept here.
        {
          handlerDidError: ({ request }) =>
            caches.match(request, { cacheName: JUDGING_IMAGES, ignoreVary: true }),
        },
      ],
    }),
  );
}

keep('avatars', /^\/avatars\//, MAX_CACHED_AVATARS);
keep('uploads', /^\/uploads\//, MAX_CACHED_UPLOADS);
keep('covers', /^\/(covers|attestations)\//, MAX_CACHED_COVERS);
keep('brand', /^\/brand\//, MAX_BRAND_IMAGES);
keep('fonts', /\.woff2$/, MAX_FONTS);
// A device keeps only the languages that it has used.
registerRoute(
  ({ url }) => url.pathname.startsWith('/languages/'),
  new StaleWhileRevalidate({ cacheName: 'languages', matchOptions: { ignoreVary: true } }),
);
// It follows the organiser's brand, so it cannot be precached with the build.
registerRoute('/manifest.webmanifest', new NetworkFirst({ cacheName: 'manifest' }));
registerRoute(({ url }) => url.pathname.startsWith('/assets/'), outgoingAsset);

self.addEventListener('sync', (event) => {
  const sync = event as ExtendableEvent & { tag: string };
  if (sync.tag.startsWith(SYNC_TAG_PREFIX)) sync.waitUntil(drainInBackground());
});

self.addEventListener('push', (event) => event.waitUntil(showPush(event.data?.json())));
self.addEventListener('notificationclick', (event) =>
  event.waitUntil(openPush(event.notification)),
);

// An update takes over only when the person accepts it.
self.addEventListener('message', (event) => {
  if (event.data?.type !== 'SKIP_WAITING') return;
  event.waitUntil(keepOutgoingAssets().finally(() => void self.skipWaiting()));
});
