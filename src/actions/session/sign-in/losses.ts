import { plural } from '../../../domain/display.ts';
import type { Store } from '../../store/database.ts';
import { isBlank } from '../../store/drafts.ts';

/** What erasing this store would lose, in words. Empty if nothing. */
export async function lossesOf(store: Store): Promise<string> {
  const changes = await store.outbox.count();
  const drafts =
    (await store.drafts.filter(({ draft }) => !isBlank(draft)).count()) +
    (await store.flows.filter(({ progress }) => 'draft' in progress).count());
  return [changes && plural(changes, 'unsent change'), drafts && plural(drafts, 'draft')]
    .filter(Boolean)
    .join(' and ');
}
