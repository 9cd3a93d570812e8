import { VISITOR } from '#domain/web/headers.ts';
import { ONLY, readEntity } from '../cache/cache.ts';
import type { Accounts } from './accounts.ts';

export interface Lapsed {
  changes: number;
  flows: number;
}

/** What waits for a login that has run out. It names nothing: that is for its own account to see. */
export async function readLapsed(accounts: Accounts): Promise<Lapsed | null> {
  const lapsed = await accounts.device.read('lapsed');
  if (!lapsed || (await accounts.viewer()) !== VISITOR) return null;
  const store = accounts.storeOf(lapsed);
  const theirs = (await readEntity(store, 'contest', ONLY))?.value;
  const present = (await readEntity(accounts.storeOf(VISITOR), 'contest', ONLY))?.value;
  // After a demo's reset that account is gone, and no sign-in would send them.
  if (present && theirs?.user_directory_uuid !== present.user_directory_uuid) return null;
  return {
    changes: await store.outbox.where({ status: 'waiting' }).count(),
    flows: await store.flows.count(),
  };
}
