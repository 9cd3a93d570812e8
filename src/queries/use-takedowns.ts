import { dropWithheld } from '#src/store/cache/withheld.ts';
import { useContest } from './contest.ts';
import { api } from './server.ts';
import { useLoader } from './use-loader.ts';

/** Keeps what an organiser has taken down out of the cache. */
export function useWithheld(): void {
  const version = useContest().moderation_version;
  useLoader(version ? `withheld:${version}` : null, (store) => dropWithheld(store, api, version));
}
