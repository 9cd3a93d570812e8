import type { Author } from '#domain/api/types.ts';
import type { Api } from '#src/api/client.ts';
import type { Batch, Entities, Kind } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import type { Change } from './changes.ts';

/**
 * All that the outbox knows about one kind of change. `Event` is stored in the log as it is, so a
 * released one keeps its fields and its target. `Shown` names the entities that it changes.
 */
export interface ChangeKind<Event, Shown extends Kind> {
  /** The outbox holds one change for each target: the latest. */
  target(change: Event): string;
  /** The target that must exist on the server first, if any. */
  parent(change: Event): string | null;
  /** Changes in one lane are sent one after another, in the order they were made. */
  lane(change: Event): string;
  send(change: Event, sender: Sender): Promise<Acknowledgement>;
  /** The ids of the entities that it changes. The cache keeps them while it waits. */
  ids(change: Event): string[];
  overlay: Overlays<Event, Shown>;
  /** The change that takes this one back, or null if none can. */
  undoing(change: Event): Change | null;
  /** Its row in the Sync panel. */
  describe(change: Event): [verb: string, subject: string];
  /** The headline when it is refused. Null gives the server's own words. */
  refusal: string | null;
}

/** How each entity looks while the change waits. Undefined is not cached, and null is deleted. */
export type Overlays<Event, Shown extends Kind> = {
  [K in Shown]: (
    cached: Entities[K] | undefined,
    change: Event,
    viewer: Author,
  ) => Entities[K] | undefined;
};

interface Sender {
  store: Store;
  api: Api;
  /** The intent headers, which every request of the change must carry. */
  headers: Record<string, string>;
}

/** What the cache takes in from the server's answer. */
export interface Acknowledgement extends Batch {
  /** Something new, and the lists that it belongs at the top of. */
  created?: { id: string; lists: string[] };
}

/** A click that turns something on or off. Between devices, the later stamp wins. */
export interface Toggle {
  value: boolean;
  stamp: number;
  /** How the Sync panel names the person or the text. */
  label: string;
}

/** Stamped just after the click that it undoes, so it never overrules a later one elsewhere. */
export function opposite<Event extends Toggle>(change: Event): Event {
  return { ...change, value: !change.value, stamp: change.stamp + 1 };
}
