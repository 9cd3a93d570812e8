import type { Clock } from '#server/platform/clock.ts';
import type { Grants } from './grants.ts';
import type { Store } from './store.ts';

/** Switches and counters for tests. */
export interface Conditions {
  isDown: boolean;
  /** Requests an hour, for each credential. */
  hourlyLimit: { anonymous: number; authenticated: number };
  /** Searches a minute, for each credential. They are not held to the hourly limit. */
  searchLimit: { anonymous: number; authenticated: number };
  /** Every search runs out of time before it has found anything. */
  isSearchSlow: boolean;
  /** Requests a minute, for each credential. */
  burstLimit: number;
  /** Every request to the API, and those of them that cost each of the two quotas. */
  requests: number;
  charged: number;
  searches: number;
}

/** What the stand-in's API and its pages share. */
export interface Ground {
  store: Store;
  grants: Grants;
  conditions: Conditions;
  /** Times the rate limits. Records are dated by the store's clock. */
  wallClock: Clock;
  apiUrl: string;
  webUrl: string;
  /** Where the OAuth app may be called back. */
  origins: readonly string[];
}
