import { createContext } from 'react';
import type { Contest, FirstScreen } from '#domain/api/types.ts';
import type { Shown } from '#src/store/people/follows.ts';

/** What the first render draws, from the HTML or the cache, before any live query has answered. */
export interface Seed {
  contest: Contest;
  /** The first page in the default order. Gone once the page has mounted. */
  builders?: Shown[];
  /** The time that the server's HTML was rendered at. */
  renderedAt?: number;
}

export const SeedContext = createContext<Seed | null>(null);

export function seedOf({ contest, builders, server_time }: FirstScreen): Seed {
  return { contest, builders: builders.data.map((row) => row.user_card), renderedAt: server_time };
}
