import { plural } from '#domain/text/display.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import { type Lapsed, readLapsed } from '#src/store/database/lapsed.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { countIntents } from '#src/store/outbox/outbox.ts';
import { useSession } from './session.tsx';
import { useAge } from './use-age.ts';
import { useStored } from './use-stored.ts';

interface Outbox {
  /** `2 changes waiting`, or null if there are none. */
  waiting: string | null;
  refused: string | null;
  /** Its changes count among those that wait. */
  lapsed: Lapsed | null;
}

export function useOutbox(): Outbox {
  const [waiting = 0, refused = 0] =
    useStored('outbox', (store) =>
      store.transaction('r', store.outbox, () =>
        Promise.all([countIntents(store, 'waiting'), countIntents(store, 'refused')]),
      ),
    ) ?? [];
  const accounts = useSession()?.accounts;
  const lapsed = useStored('lapsed', async () => accounts && readLapsed(accounts)) ?? null;
  const say = (count: number, status: Intent['status']): string | null =>
    count > 0 ? `${plural(count, 'change')} ${status}` : null;
  return {
    waiting: say(waiting + (lapsed?.changes ?? 0), 'waiting'),
    refused: say(refused, 'refused'),
    lapsed,
  };
}

/** When the server last told this device about the contest, as in `12 min ago`. */
export function useDataAge(): string | null {
  return useAge(useStored('contest', (store) => readEntity(store, 'contest', ONLY))?.savedAt);
}
