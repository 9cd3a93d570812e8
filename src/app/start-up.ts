import type { FirstScreen } from '../../domain/api/types.ts';
import { defaultBuilderOrder } from '../../domain/builder-order.ts';
import { VISITOR } from '../../domain/headers.ts';
import { clockOffset$, setClockOffset } from '../queries/server.ts';
import { Accounts } from '../store/accounts.ts';
import type { Store } from '../store/database.ts';
import { builderList, toBuilderPage } from '../store/list-sources.ts';
import { saveList } from '../store/lists.ts';
import { contestResource } from '../store/resources.ts';

/** Opens the device's storage, sets the clock, and caches what came with the HTML. */
export async function startUp(seed: FirstScreen | null): Promise<Accounts> {
  const measured = seed && seed.server_time - Date.now();
  const accounts = await Accounts.open();
  const { device } = accounts;
  setClockOffset((await device.read('clockOffset')) ?? 0);
  clockOffset$.subscribe((offset) => void device.write('clockOffset', offset));
  if (measured !== null) setClockOffset(measured);
  if (seed) await saveSeed(accounts.storeOf(VISITOR), seed).catch(reportError);
  return accounts;
}

async function saveSeed(store: Store, { contest, builders }: FirstScreen): Promise<void> {
  const { key } = builderList({
    directory: contest.user_directory_uuid,
    order: defaultBuilderOrder(contest.stage),
  });
  await contestResource.save(store, { viewer: VISITOR, data: contest });
  await saveList(store, key, toBuilderPage({ viewer: VISITOR, data: builders }));
}
