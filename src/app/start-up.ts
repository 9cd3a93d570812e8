import { Observable } from 'rxjs';
import type { FirstScreen } from '../../domain/api/types.ts';
import { defaultBuilderOrder } from '../../domain/builder-order.ts';
import { VISITOR } from '../../domain/headers.ts';
import { clockOffset$, setClockOffset } from '../queries/server.ts';
import type { Accounts } from '../store/accounts.ts';
import type { Store } from '../store/database.ts';
import { builderList, toBuilderPage } from '../store/list-sources.ts';
import { saveList } from '../store/lists.ts';
import { openAccounts } from '../store/open-accounts.ts';
import { contestResource } from '../store/resources.ts';

/**
 * Opens the device's storage, sets the clock, and caches what came with the HTML. Emits the
 * storage, and then whatever takes its place if it fills up or is erased.
 */
export function startUp(seed: FirstScreen | null): Observable<Accounts> {
  const measured = seed && seed.server_time - Date.now();
  return new Observable((subscriber) => {
    let current: Accounts | undefined;
    function use(accounts: Accounts): void {
      current = accounts;
      subscriber.next(accounts);
    }
    async function open(): Promise<void> {
      const accounts = await openAccounts(use);
      const { device } = accounts;
      setClockOffset((await device.read('clockOffset')) ?? 0);
      clockOffset$.subscribe((offset) => {
        (current?.device ?? device).write('clockOffset', offset).catch(console.warn);
      });
      if (measured !== null) setClockOffset(measured);
      if (seed) await saveSeed(accounts.storeOf(VISITOR), seed).catch(console.warn);
      if (!current) use(accounts);
    }
    void open();
  });
}

async function saveSeed(store: Store, { contest, builders }: FirstScreen): Promise<void> {
  const { key } = builderList({
    directory: contest.user_directory_uuid,
    order: defaultBuilderOrder(contest.stage),
  });
  await contestResource.save(store, { viewer: VISITOR, data: contest });
  await saveList(store, key, toBuilderPage({ viewer: VISITOR, data: builders }));
}
