import { imagesOf } from '#domain/building/journey.ts';
import { DAY, HOUR } from '#domain/time.ts';
import type { Store } from '../database/database.ts';
import type { Logged } from './events.ts';

/** Long enough for a dialog in any tab to have read the outcome. */
const KEEP_SETTLED = DAY;
/** A file is saved a moment before the draft that names it. */
const KEEP_UNNAMED_FILE = HOUR;

/** Drops the events that no projection rests on. Replaying what is left gives the same rows. */
export function compact(store: Store): Promise<void> {
  return store.atomically(async () => {
    await store.transactions
      .where({ status: 'settled' })
      .filter(({ at }) => at < store.now() - KEEP_SETTLED)
      .delete();
    const intents = await store.outbox.toArray();
    const drafts = await store.drafts.toArray();
    const flows = await store.flows.toArray();
    const liveSeqs = new Set([...intents, ...drafts, ...flows].map(({ seq }) => seq));
    const transactions = new Set(await store.transactions.toCollection().primaryKeys());

    function isLive(event: Logged): boolean {
      if ('id' in event) return transactions.has(event.id);
      return liveSeqs.has('intent' in event ? event.intent : event.seq);
    }
    const events = await store.events.toArray();
    await store.events.bulkDelete(events.filter((event) => !isLive(event)).map(({ seq }) => seq));

    const images = [...drafts, ...intents.map(({ change }) => change)].flatMap((holder) =>
      'draft' in holder ? holder.draft.images : [],
    );
    const ofProjects = flows.flatMap(({ progress }) =>
      'draft' in progress ? imagesOf(progress.draft) : [],
    );
    const named = new Set([...images, ...ofProjects].map(({ id }) => id));
    const old = await store.files
      .where('savedAt')
      .below(store.now() - KEEP_UNNAMED_FILE)
      .primaryKeys();
    await store.files.bulkDelete(old.filter((id) => !named.has(id)));
  });
}
