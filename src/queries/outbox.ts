import { t } from '#domain/language/t.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import { type Lapsed, readLapsed } from '#src/store/database/lapsed.ts';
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
  const count = waiting + (lapsed?.changes ?? 0);
  return {
    waiting:
      count > 0 ? t('{count, plural, one {# change} other {# changes}} waiting', { count }) : null,
    refused:
      refused > 0
        ? t('{count, plural, one {# change} other {# changes}} refused', { count: refused })
        : null,
    lapsed,
  };
}

/** When the server last told this device about the contest, as in `12 minutes ago`. */
export function useDataAge(): string | null {
  return useAge(useStored('contest', (store) => readEntity(store, 'contest', ONLY))?.savedAt);
}
