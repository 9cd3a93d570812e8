import { useEffect } from 'react';
import { named } from '#domain/language/named.ts';
import { useSession } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import { kindOf } from '#src/store/outbox/changes.ts';
import { takeRefusals, unannouncedRefusals } from '#src/store/outbox/outbox.ts';
import { toast } from '#src/ui/toast.ts';
import { sayNotSaved } from './record.ts';

/** Tells of each refused change once, even one that the worker sent while the page was closed. */
export function useRefusalToasts(): void {
  const store = useSession()?.store;
  const refusals = useStored('refusals', unannouncedRefusals);
  useEffect(() => {
    if (!store || !refusals?.length) return;
    takeRefusals(store).then((intents) => {
      for (const { change, refusal } of intents) {
        const [headline, cause = ''] = [kindOf(change).refusal, named(refusal?.message)];
        toast('error', headline ?? cause, { detail: headline ? cause : undefined });
      }
    }, sayNotSaved);
  }, [store, refusals]);
}
