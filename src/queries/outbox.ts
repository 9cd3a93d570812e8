import { plural } from '#domain/text/display.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import { type Lapsed, readLapsed } from '#src/store/database/lapsed.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { allIntents } from '#src/store/outbox/outbox.ts';
import { useSession } from './session.tsx';
import { useAge } from './use-age.ts';
import { useStored } from './use-stored.ts';

interface Outbox {
  intents: Intent[];
  /** `2 changes waiting`, or null if there are none. */
  waiting: string | null;
  refused: string | null;
  /** Its changes count among those that wait. */
  lapsed: Lapsed | null;
}

export function useOutbox(): Outbox {
  const intents = useStored('outbox', allIntents) ?? [];
  const accounts = useSession()?.accounts;
  const lapsed = useStored('lapsed', async () => accounts && readLapsed(accounts)) ?? null;
  const count = (status: Intent['status'], more = 0): string | null => {
    const all = intents.filter((intent) => intent.status === status).length + more;
    return all > 0 ? `${plural(all, 'change')} ${status}` : null;
  };
  return { intents, waiting: count('waiting', lapsed?.changes), refused: count('refused'), lapsed };
}

/** When the server last told this device about the contest, as in `12 min ago`. */
export function useDataAge(): string | null {
  return useAge(useStored('contest', (store) => readEntity(store, 'contest', ONLY))?.savedAt);
}
