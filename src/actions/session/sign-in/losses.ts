import { t } from '#domain/language/t.ts';
import { formatList } from '#domain/text/display.ts';
import type { Store } from '#src/store/database/database.ts';
import { listDrafts } from '#src/store/log/list-drafts.ts';

/** What erasing this store would lose, in words. Empty if nothing. */
export async function lossesOf(store: Store): Promise<string> {
  const changes = await store.outbox.count();
  const drafts = (await listDrafts(store)).length;
  return formatList(
    [
      changes > 0 &&
        t('{changes, plural, one {# unsent change} other {# unsent changes}}', { changes }),
      drafts > 0 && t('{drafts, plural, one {# draft} other {# drafts}}', { drafts }),
    ].filter((part) => part !== false),
  );
}
