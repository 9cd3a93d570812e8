// The screen shows the cache with waiting changes laid over it. A refused change is left out,
// which is how it is rolled back.
import type { Author } from '#domain/api/types.ts';
import { type Entities, type Kind, ONLY, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import type { Overlays } from './change-kind.ts';
import { type Change, kindOf } from './changes.ts';
import { waitingIntents } from './outbox.ts';

type Held<K extends Kind> = Entities[K] | undefined;

interface Overlay {
  /** An entity as the screen shows it. It is `cached` itself if no change is waiting for it. */
  over<K extends Kind>(kind: K, id: string, cached: Held<K>): Held<K>;
  /** The entities that waiting changes create, newest first. */
  created<K extends Kind>(kind: K): NonNullable<Entities[K]>[];
}

/** Call it in the transaction that reads the cache, so no change is seen both waiting and merged. */
export async function readOverlay(store: Store): Promise<Overlay> {
  const changes = (await waitingIntents(store)).map(({ change }) => change);
  const me = changes.length > 0 ? (await readEntity(store, 'me', ONLY))?.value : undefined;
  const { username = '', nickname = '', avatar = '' } = me ?? {};
  const viewer: Author = { id: store.viewer, username, nickname, avatar, achievements: [] };

  const byId = new Map<string, Change[]>();
  // A post that was sent again is newer than the likes and comments that wait for it.
  const isPost = ({ kind }: Change): number => Number(kind === 'post');
  for (const change of [...changes].sort((a, b) => isPost(b) - isPost(a))) {
    for (const id of kindOf(change).ids(change)) {
      if (!byId.get(id)?.push(change)) byId.set(id, [change]);
    }
  }

  function apply<K extends Kind>(kind: K, held: Held<K>, change: Change): Held<K> {
    const overlays: Partial<Overlays<Change, Kind>> = kindOf(change).overlay;
    const overlay = overlays[kind];
    return overlay ? overlay(held, change, viewer) : held;
  }

  return {
    over: (kind, id, cached) =>
      (byId.get(id) ?? []).reduce((held, change) => apply(kind, held, change), cached),
    created: (kind) => changes.flatMap((change) => apply(kind, undefined, change) ?? []).reverse(),
  };
}
