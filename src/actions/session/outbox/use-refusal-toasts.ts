import { useEffect } from 'react';
import { useSession } from '#src/queries/session.tsx';
import { useStored } from '#src/queries/use-stored.ts';
import type { Change } from '#src/store/outbox/changes.ts';
import { takeRefusals, unannouncedRefusals } from '#src/store/outbox/outbox.ts';
import { toast } from '#src/ui/toast.ts';
import { sayNotSaved } from './record.ts';

/** Null gives the server's own words. */
const HEADLINES: Record<Change['kind'], string | null> = {
  follow: null,
  like: 'Operation failed. Please try again.',
  post: 'Your post was not published. It is kept under Sync.',
  comment: 'Your comment was not published. It is kept under Sync.',
  deletePost: 'Your post was not deleted.',
  deleteComment: 'Your comment was not deleted.',
};

/** Tells of each refused change once, even one that the worker sent while the page was closed. */
export function useRefusalToasts(): void {
  const store = useSession()?.store;
  const refusals = useStored('refusals', unannouncedRefusals);
  useEffect(() => {
    if (!store || !refusals?.length) return;
    takeRefusals(store).then((intents) => {
      for (const { change, refusal } of intents) {
        const [headline, cause = ''] = [HEADLINES[change.kind], refusal?.message];
        toast('error', headline ?? cause, { detail: headline ? cause : undefined });
      }
    }, sayNotSaved);
  }, [store, refusals]);
}
