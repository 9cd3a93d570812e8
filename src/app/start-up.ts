import { Observable } from 'rxjs';
import type { FirstScreen } from '#domain/api/types.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { VISITOR } from '#domain/web/headers.ts';
import type { Seed } from '#src/queries/seed.ts';
import { clockOffset$, setClockOffset } from '#src/queries/server.ts';
import { readSession, type Session } from '#src/queries/session.tsx';
import { firstList } from '#src/store/cache/first-screen.ts';
import { toBuilderPage } from '#src/store/cache/list-sources.ts';
import { readList, saveList } from '#src/store/cache/lists.ts';
import { contestResource } from '#src/store/cache/resources.ts';
import type { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { openAccounts } from '#src/store/database/open-accounts.ts';

const LEAST_HEIGHT = { hero: 380, card: 160, tableRow: 85 };

/**
 * Opens the device's storage, sets the clock, and caches what came with the HTML. Emits the
 * session, and again on whatever takes the storage's place if it fills up or is erased.
 */
export function startUp(embedded: FirstScreen | null): Observable<Session> {
  const measured = embedded && embedded.server_time - Date.now();
  return new Observable((subscriber) => {
    let current: Accounts | undefined;
    async function use(accounts: Accounts): Promise<void> {
      current = accounts;
      const session = await readSession(accounts);
      if (current === accounts) subscriber.next(session);
    }
    async function open(): Promise<void> {
      const accounts = await openAccounts((next) => void use(next));
      const { device } = accounts;
      setClockOffset((await device.read('clockOffset')) ?? 0);
      clockOffset$.subscribe((offset) => {
        (current?.device ?? device).write('clockOffset', offset).catch(console.warn);
      });
      if (measured !== null) setClockOffset(measured);
      if (embedded) await saveEmbedded(accounts.storeOf(VISITOR), embedded).catch(console.warn);
      if (!current) await use(accounts);
    }
    open().catch((error) => subscriber.error(error));
  });
}

async function saveEmbedded(store: Store, { contest, builders }: FirstScreen): Promise<void> {
  await contestResource.save(store, { viewer: VISITOR, data: contest });
  await saveList(store, firstList(contest).key, toBuilderPage({ viewer: VISITOR, data: builders }));
}

/** The first screen as the cache has it, so that the worker's shell is drawn in one render. */
export async function readSeed(store: Store): Promise<Seed | null> {
  const contest = await contestResource.read(store);
  if (!contest) return null;
  const list = await readList(store, firstList(contest), rowsInView());
  return { contest, builders: list?.rows };
}

/** At least as many as fit under the hero. The rest of the page follows with the live query. */
function rowsInView(): number {
  const rowHeight = innerWidth < 1024 ? LEAST_HEIGHT.card : LEAST_HEIGHT.tableRow;
  return Math.min(PAGE_SIZE, Math.ceil(Math.max(1, innerHeight - LEAST_HEIGHT.hero) / rowHeight));
}
