import { plural } from '#domain/text/display.ts';
import { ONLY, readEntity } from '#src/store/cache/cache.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { allIntents } from '#src/store/outbox/outbox.ts';
import { useAge } from './use-age.ts';
import { useStored } from './use-stored.ts';

interface Outbox {
  intents: Intent[];
  /** `2 changes waiting`, or null if there are none. */
  waiting: string | null;
  refused: string | null;
}

export function useOutbox(): Outbox {
  const intents = useStored('outbox', allIntents) ?? [];
  const count = (status: Intent['status']): string | null => {
    const { length } = intents.filter((intent) => intent.status === status);
    return length > 0 ? `${plural(length, 'change')} ${status}` : null;
  };
  return { intents, waiting: count('waiting'), refused: count('refused') };
}

/** When the server last told this device about the contest, as in `12 min ago`. */
export function useDataAge(): string | null {
  return useAge(useStored('contest', (store) => readEntity(store, 'contest', ONLY))?.savedAt);
}
