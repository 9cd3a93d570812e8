import { dropTakenDown } from '#src/store/cache/takedowns.ts';
import { useContest } from './contest.ts';
import { api } from './server.ts';
import { useLoader } from './use-loader.ts';

/** Keeps what an organiser has taken down out of the cache. */
export function useTakedowns(): void {
  const version = useContest().moderation_version;
  useLoader(version ? `takedowns:${version}` : null, (store) => dropTakenDown(store, api, version));
}
