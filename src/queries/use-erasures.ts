import { outdated$ } from '#src/signals.ts';
import { contestResource } from '#src/store/cache/resources.ts';
import { api } from './server.ts';
import { useSession } from './session.tsx';
import { useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

/** Keeps what was deleted or hidden off the device. */
export function useErasures(): void {
  // Not the contest on screen, which may be the last viewer's: a new store gets its mark with its own.
  const version = useStored(contestResource.key, contestResource.read)?.erasure_version ?? 0;
  const accounts = useSession()?.accounts;
  useLoader(version ? `erasures:${version}` : null, async (store) => {
    const { dropErased } = await import('#src/store/cache/erasures.ts');
    // What is left of something that a screen shows has to be asked for again.
    if (accounts && (await dropErased(accounts, store, api, version))) outdated$.next();
  });
}
