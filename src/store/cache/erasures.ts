import type { Erasure } from '#domain/api/types.ts';
import { VISITOR } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import type { Accounts } from '../database/accounts.ts';
import type { EntityRow, Store } from '../database/database.ts';
import { type Kind, merge, ONLY, readEntity } from './cache.ts';
import { redactor } from './redact.ts';

/** Most erasures are of these, which spares reading every saved builder. */
const WRITINGS: Erasure['kind'][] = ['post', 'comment', 'mention', 'hidden_post', 'hidden_comment'];
const WITH_WRITINGS: Kind[] = ['post', 'comment', 'reply', 'inbox'];

/**
 * Takes what was deleted or hidden out of the viewer's cache, and out of the visitors', which shows
 * after signing out. Resolves to true if the viewer's lost something that only a reload replaces.
 */
export async function dropErased(
  accounts: Accounts,
  store: Store,
  api: Api,
  latest: number,
): Promise<boolean> {
  const stores = [...new Set([store, accounts.storeOf(VISITOR)])];
  // An account whose login has lapsed may have been deleted at any time.
  const ifEmpty = (await accounts.device.read('lapsed')) ? 0 : latest;
  const marks = await Promise.all(stores.map((each) => markOf(each, ifEmpty)));
  if (marks.every((mark) => mark === latest)) return false;

  const erasures: Erasure[] = [];
  let since = Math.min(...marks, latest);
  for (let hasMore = true; hasMore; ) {
    const { data, viewer } = await api.call('GET /api/erasures', { query: { since } });
    // The login has ended, perhaps with its account. The next viewer takes over from here.
    if (viewer !== store.viewer) return false;
    erasures.push(...data.data);
    since = data.version;
    hasMore = data.has_more;
  }
  await accounts.eraseLapsed(erasures.flatMap(({ kind, id }) => (kind === 'account' ? id : [])));
  const [hasLost = false] = await Promise.all(stores.map((each) => sweep(each, erasures, since)));
  return hasLost;
}

/** Rows that were cached before the store had a mark may hold anything that was ever erased. */
async function markOf(store: Store, ifEmpty: number): Promise<number> {
  const mark = await readEntity(store, 'erasures', ONLY);
  return mark?.value ?? ((await store.entities.count()) > 0 ? 0 : ifEmpty);
}

function sweep(store: Store, erasures: Erasure[], version: number): Promise<boolean> {
  const redact = redactor(erasures, store.viewer);
  return store.atomically(async () => {
    let hasLost = false;
    for (const row of await rowsAtRisk(store, erasures)) {
      const left = redact(row);
      if (!left) await store.entities.delete([row.kind, row.id]);
      else if (left !== row) await store.entities.put(left);
      hasLost ||= !left;
    }
    const entities = [{ kind: 'erasures', id: ONLY, value: version } as const];
    await merge(store, { viewer: store.viewer, entities });
    return hasLost;
  });
}

async function rowsAtRisk(store: Store, erasures: Erasure[]): Promise<EntityRow[]> {
  if (erasures.length === 0) return [];
  if (!erasures.every(({ kind }) => WRITINGS.includes(kind))) return store.entities.toArray();
  const ranges = WITH_WRITINGS.map((kind) =>
    store.entities.where('[kind+id]').between([kind, ''], [kind, '\uffff']).toArray(),
  );
  return (await Promise.all(ranges)).flat();
}
