import { VENUE } from '#domain/web/rate-limits.ts';
import { guardsOf } from '#server/platform/guards/settings.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';

/** A laptop and a phone each. */
const STREAMS_PER_ADDRESS = 2 * VENUE;

export interface StreamSlots {
  /** Why this client may not open another stream, if it may not. */
  refusalFor(client: string): ApiError | undefined;
  /** Returns the function that gives the slot back. */
  take(client: string): () => void;
}

/** Counted in this process alone, because it is this process's sockets that run out. */
export function createStreamSlots(services: Services): StreamSlots {
  const { maxLiveStreams, rateLimitFactor } = guardsOf(services);
  const held = new Map<string, number>();
  let total = 0;

  function add(client: string, change: number): void {
    const count = (held.get(client) ?? 0) + change;
    if (count > 0) held.set(client, count);
    else held.delete(client);
    total += change;
  }

  return {
    refusalFor(client) {
      if ((held.get(client) ?? 0) >= STREAMS_PER_ADDRESS * rateLimitFactor) {
        return new ApiError(429, 'too_many_streams');
      }
      if (total < maxLiveStreams) return undefined;
      return new ApiError(503, 'no_room_for_streams');
    },
    take(client) {
      add(client, 1);
      return () => add(client, -1);
    },
  };
}
