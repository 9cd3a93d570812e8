import { useEffect } from 'react';
import { useSession } from '../../queries/session.tsx';
import { announceChange } from '../../queries/sync.tsx';
import { useStored } from '../../queries/use-stored.ts';
import { retry, takeRefusals, unannouncedRefusals } from '../../store/refusals.ts';
import { toast } from '../../ui/toast.ts';

/** Tells of each refused change once, even one that the worker sent while the page was closed. */
export function useRefusalToasts(): void {
  const store = useSession()?.store;
  const refusals = useStored('refusals', unannouncedRefusals);
  useEffect(() => {
    if (!store || !refusals?.length) return;
    void takeRefusals(store).then((intents) => {
      for (const intent of intents) {
        const onClick = (): void => void retry(store, intent).then(announceChange);
        toast('error', intent.refusal?.message ?? '', { action: { label: 'Retry', onClick } });
      }
    });
  }, [store, refusals]);
}
