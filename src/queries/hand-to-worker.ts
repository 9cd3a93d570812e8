import { randomId, type Store } from '#src/store/database/database.ts';
import { SYNC_TAG_PREFIX } from '#src/store/outbox/background-sync.ts';
import { countIntents } from '#src/store/outbox/outbox.ts';

interface WithSync {
  sync?: { register(tag: string): Promise<void>; getTags(): Promise<string[]> };
}

const MAX_OPEN_TAGS = 5;

/** Lets the worker deliver what waits even if the page closes. Only Chromium can. */
export async function handToWorker(store: Store): Promise<void> {
  try {
    if ((await countIntents(store, 'waiting')) === 0) return;
    const { sync } = (await navigator.serviceWorker.ready) as WithSync;
    if (!sync || (await sync.getTags()).length >= MAX_OPEN_TAGS) return;
    // A tag that failed once is not tried for five minutes, so each request takes a new one.
    await sync.register(SYNC_TAG_PREFIX + randomId());
  } catch {
    // No worker, or Background Sync is switched off. The page drains when it next opens.
  }
}
