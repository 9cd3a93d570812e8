import { plural } from '#domain/text/display.ts';
import type { Store } from '#src/store/database/database.ts';
import { listDrafts } from '#src/store/log/list-drafts.ts';

/** What erasing this store would lose, in words. Empty if nothing. */
export async function lossesOf(store: Store): Promise<string> {
  const changes = await store.outbox.count();
  const drafts = (await listDrafts(store)).length;
  return [changes && plural(changes, 'unsent change'), drafts && plural(drafts, 'draft')]
    .filter(Boolean)
    .join(' and ');
}
