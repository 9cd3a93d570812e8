import { outdated$ } from '#src/signals.ts';
import { useContest } from './contest.ts';
import { api } from './server.ts';
import { useSession } from './session.tsx';
import { useLoader } from './use-loader.ts';

/** Keeps what was deleted or hidden off the device. */
export function useErasures(): void {
  const version = useContest().erasure_version;
  const accounts = useSession()?.accounts;
  useLoader(version ? `erasures:${version}` : null, async (store) => {
    const { dropErased } = await import('#src/store/cache/erasures.ts');
    // What is left of something that a screen shows has to be asked for again.
    if (accounts && (await dropErased(accounts, store, api, version))) outdated$.next();
  });
}
