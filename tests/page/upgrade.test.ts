import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { Store } from '#src/store/database/database.ts';
import { readDraft } from '#src/store/log/drafts.ts';
import { latestFlow, saveFlow } from '#src/store/log/flows.ts';
import { replay } from '#src/store/log/log.ts';
import { savedProjects } from '#src/store/projects/projects.ts';
import { newStorage } from './support/store.ts';

test('a store of version 1 keeps its log and its client id, and drops only outdated cache', async () => {
  const storage = newStorage();
  const old = new Dexie(`${storage.prefix}-ada`, storage.backend);
  old.version(1).stores({
    events: '++seq',
    files: 'id, savedAt',
    client: 'id',
    outbox: 'target, status',
    drafts: 'key',
    transactions: 'id, status',
    entities: '[kind+id], savedAt',
    lists: 'key',
    chainReads: 'key, savedAt',
  });
  const draft = { title: '', content: 'Half a thought', topic: null, project: null, images: [] };
  await old.table('client').add({ id: 'first' });
  await old.table('events').add({ type: 'draft.saved', key: 'post', draft, v: 1, at: 0 });
  await old.table('entities').bulkAdd(
    ['project', 'card'].map((kind) => ({
      kind,
      id: 'tidewell',
      value: {},
      version: 0,
      savedAt: 0,
    })),
  );
  old.close();

  const store = new Store('ada', storage);
  await saveFlow(store, { kind: 'join' });
  await replay(store);
  expect(await readDraft(store, 'post')).toEqual(draft);
  expect(await latestFlow(store)).toEqual({ kind: 'join' });
  expect(await store.client.toArray()).toEqual([{ id: 'first' }]);
  expect([await savedProjects(store), await store.entities.count()]).toEqual([[], 1]);
});
