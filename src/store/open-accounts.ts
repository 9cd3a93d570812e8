// Screens read only from Dexie, so the page needs somewhere to write even when the browser has none.
import { Dexie } from 'dexie';
import { Accounts } from './accounts.ts';
import { randomId, Store } from './database.ts';
import { replay } from './log.ts';
import type { Place } from './place.ts';

/** Opens the device's storage. `onReplaced` gets what takes its place if it fills up or is erased. */
export async function openAccounts(
  onReplaced: (accounts: Accounts) => void,
  disk: Place = {},
): Promise<Accounts> {
  function onDisk(trouble: 'wiped' | null): Accounts {
    let replaced = false;
    const onTrouble: Place['onTrouble'] = async (found, database) => {
      const signedOut = database instanceof Store && database.viewer !== (await accounts.viewer());
      // A late write brought back the database of someone who signed out in another tab.
      if (found === 'wiped' && signedOut) return database.delete();
      if (replaced) return;
      replaced = true;
      onReplaced(found === 'wiped' ? onDisk('wiped') : await moveToMemory(accounts));
    };
    const accounts = new Accounts({ ...disk, onTrouble }, trouble);
    return accounts;
  }

  try {
    const accounts = onDisk(null);
    await accounts.device.open();
    await accounts.storeOf(await accounts.viewer()).open();
    return accounts;
  } catch {
    return inMemory('refused');
  }
}

async function inMemory(trouble: 'refused' | 'full'): Promise<Accounts> {
  const { IDBFactory, IDBKeyRange } = await import('fake-indexeddb');
  const backend = { indexedDB: new IDBFactory(), IDBKeyRange };
  // Live queries do nothing while Dexie knows of no IndexedDB at all.
  Dexie.dependencies.indexedDB ??= backend.indexedDB;
  return new Accounts({ prefix: `memory-${randomId()}`, backend }, trouble);
}

/**
 * A full disk can still be read. The copy has a client id of its own: the log on disk will use
 * the same sequence numbers again after a reload.
 */
async function moveToMemory(disk: Accounts): Promise<Accounts> {
  const memory = await inMemory('full');
  const viewer = await disk.viewer();
  const [from, to] = [disk.storeOf(viewer), memory.storeOf(viewer)];
  const names = await disk.device.settings.toCollection().primaryKeys();
  await memory.device.settings.bulkPut(await disk.device.settings.bulkGet(names), names);
  await memory.device.practiceKeys.bulkPut(await disk.device.practiceKeys.toArray());
  for (const table of ['events', 'files', 'entities', 'lists', 'chainReads']) {
    await to.table(table).bulkPut(await from.table(table).toArray());
  }
  await replay(to);
  return memory;
}
