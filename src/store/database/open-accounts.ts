// Screens read only from Dexie, so the page needs somewhere to write even when the browser has none.
import { Dexie } from 'dexie';
import { replay } from '../log/log.ts';
import { Accounts } from './accounts.ts';
import { randomId, Store } from './database.ts';
import { isFull, type StorageOptions } from './indexed-db.ts';

/** Opens the device's storage. `onReplaced` gets what takes its place if it fills up or is erased. */
export async function openAccounts(
  onReplaced: (accounts: Accounts) => void,
  disk: StorageOptions = {},
): Promise<Accounts> {
  function onDisk(trouble: 'wiped' | null): Accounts {
    let replaced = false;
    const onTrouble: StorageOptions['onTrouble'] = async (found, database) => {
      const signedOut = database instanceof Store && database.viewer !== (await accounts.viewer());
      // A late write brought back the database of someone who is no longer signed in.
      if (found === 'wiped' && signedOut) return database.delete();
      if (replaced || (found === 'deleted' && signedOut)) return;
      replaced = true;
      onReplaced(found === 'full' ? await moveToMemory(accounts, 'full') : onDisk('wiped'));
    };
    const accounts = new Accounts({ ...disk, onTrouble }, trouble);
    return accounts;
  }

  const accounts = onDisk(null);
  try {
    await accounts.storeOf(await accounts.viewer()).open();
    return accounts;
  } catch (error) {
    return moveToMemory(accounts, isFull(error) ? 'full' : 'refused');
  }
}

async function moveToMemory(disk: Accounts, trouble: 'refused' | 'full'): Promise<Accounts> {
  const { IDBFactory, IDBKeyRange } = await import('fake-indexeddb');
  const backend = { indexedDB: new IDBFactory(), IDBKeyRange };
  if (!Dexie.dependencies.indexedDB) {
    // Dexie looks at the global whatever backend it is given, and some browsers throw at the look.
    Object.defineProperty(globalThis, 'indexedDB', { value: undefined, configurable: true });
    Dexie.dependencies.indexedDB = backend.indexedDB;
  }
  const memory = new Accounts({ prefix: `memory-${randomId()}`, backend }, trouble);
  // A full disk can still be read. One that is refused has nothing to give.
  await copy(disk, memory).catch(() => {});
  return memory;
}

/** All but the client id: the log on disk will use the same sequence numbers after a reload. */
async function copy(disk: Accounts, memory: Accounts): Promise<void> {
  await memory.device.practiceKeys.bulkPut(await disk.device.practiceKeys.toArray());
  const names = await disk.device.settings.toCollection().primaryKeys();
  await memory.device.settings.bulkPut(await disk.device.settings.bulkGet(names), names);
  const viewer = await disk.viewer();
  const [from, to] = [disk.storeOf(viewer), memory.storeOf(viewer)];
  for (const table of ['events', 'files', 'entities', 'lists', 'chainReads']) {
    await to.table(table).bulkPut(await from.table(table).toArray());
  }
  await replay(to);
}
