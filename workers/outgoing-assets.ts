// A tab that stays on the old version still loads that version's dialogs and pages on demand.
// The server no longer has them, and the new worker is about to drop them from its precache.
import { cacheNames } from 'workbox-core';

const OUTGOING = 'outgoing-assets';

/** Call before taking over. It keeps one version back, no more. */
export async function keepOutgoingAssets(): Promise<void> {
  await caches.delete(OUTGOING);
  const [precache, outgoing] = await Promise.all([
    caches.open(cacheNames.precache),
    caches.open(OUTGOING),
  ]);
  for (const request of await precache.keys()) {
    const response = request.url.includes('/assets/') && (await precache.match(request));
    if (response) await outgoing.put(request, response);
  }
}

export async function outgoingAsset({ request }: { request: Request }): Promise<Response> {
  const options = { cacheName: OUTGOING, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options)) ?? fetch(request);
}
