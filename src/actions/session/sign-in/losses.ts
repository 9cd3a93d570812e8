import { plural } from '#domain/text/display.ts';
import type { Store } from '#src/store/database/database.ts';
import { isBlank } from '#src/store/log/drafts.ts';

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
