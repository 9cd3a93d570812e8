// The one file that relies on the insides of fake-indexeddb.
import { IDBDatabase, IDBFactory } from 'fake-indexeddb';
import type { Scheduler } from './scheduler.ts';

/** Makes every transaction a step. Returns a way to stop. */
export function holdTransactions(scheduler: Scheduler) {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...request) {
    const made = transaction.apply(this, request);
    if (scheduler.atOnce) {
      if (made.mode === 'readwrite') scheduler.atOnce.writes++;
      return made;
    }
    const database = this._rawDatabase;
    database.transactions.splice(database.transactions.indexOf(made), 1);
    scheduler.add({
      tab: scheduler.current,
      inOrder: true,
      run() {
        database.transactions.push(made);
        database.processTransactions();
      },
      // Dexie counts unfinished transactions across databases, and each one slows every other.
      cancel: () => made.abort(),
    });
    return made;
  };
  return () => {
    IDBDatabase.prototype.transaction = transaction;
  };
}

/** A device's IndexedDB. Deleting a database is a step too. */
export function newDisk(scheduler: Scheduler) {
  const indexedDB = new IDBFactory();
  const deleteDatabase = indexedDB.deleteDatabase.bind(indexedDB);
  indexedDB.deleteDatabase = (name) => {
    const handlers = {};
    const run = () => Object.assign(deleteDatabase(name), handlers);
    scheduler.add({ tab: scheduler.current, inOrder: true, run });
    return handlers;
  };

  function records(database: string, table: string) {
    const held = indexedDB._databases.get(database)?.rawObjectStores.get(table);
    return held ? [...held.records.values()] : [];
  }

  // Checks read the records themselves: that opens no database and takes no turn.
  return {
    indexedDB,
    rows: (database: string, table: string) => records(database, table).map(({ value }) => value),
    get: (database: string, table: string, wanted: string) =>
      records(database, table).find(({ key }) => key === wanted)?.value,
  };
}
