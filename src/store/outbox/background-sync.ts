import { createApi } from '#src/api/client.ts';
import { Store } from '../database/database.ts';
import { Device } from '../database/device.ts';
import { drain } from './drain.ts';

export const SYNC_TAG_PREFIX = 'outbox-';

/** The worker's drain. Throwing while changes wait makes the browser try again later. */
export async function drainInBackground(): Promise<void> {
  const device = new Device();
  const account = await device.read('account').finally(() => device.close());
  if (!account) return;
  const store = new Store(account);
  const result = await drain(store, createApi()).finally(() => store.close());
  if (result === 'waiting') throw new Error('Some changes are still waiting.');
}
