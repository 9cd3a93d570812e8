import { plural } from '../../domain/display.ts';
import { waitingIntents } from '../store/drain.ts';
import { useStored } from './use-stored.ts';

/** `2 changes waiting`, or null when the outbox is clear. */
export function useWaitingChanges(): string | null {
  const count = useStored('waiting', waitingIntents)?.length;
  return count ? `${plural(count, 'change')} waiting` : null;
}
