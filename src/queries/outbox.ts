import { plural } from '#domain/text/display.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { countIntents } from '#src/store/outbox/outbox.ts';
import { useAge } from './use-age.ts';
import { useStored } from './use-stored.ts';

interface Outbox {
  /** `2 changes waiting`, or null if there are none. */
  waiting: string | null;
  refused: string | null;
}

export function useOutbox(): Outbox {
  const [waiting = 0, refused = 0] =
    useStored('outbox', (store) =>
      store.transaction('r', store.outbox, () =>
        Promise.all([countIntents(store, 'waiting'), countIntents(store, 'refused')]),
      ),
    ) ?? [];
  const say = (count: number, status: Intent['status']): string | null =>
    count > 0 ? `${plural(count, 'change')} ${status}` : null;
  return { waiting: say(waiting, 'waiting'), refused: say(refused, 'refused') };
}

/** When the server last told this device about the contest, as in `12 min ago`. */
export function useDataAge(): string | null {
  return useAge(useStored('contest', (store) => readEntity(store, 'contest', ONLY))?.savedAt);
}
