import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { unlockKey } from '#src/chain/keystore.ts';
import { Store } from '#src/store/database/database.ts';
import { openAccounts } from '#src/store/database/open-accounts.ts';
import { readDraft } from '#src/store/log/drafts.ts';
import { latestFlow, saveFlow } from '#src/store/log/flows.ts';
import { replay } from '#src/store/log/log.ts';
import { savedProjects } from '#src/store/projects/projects.ts';
import { facts, readReleased, releasedDisk, releasedRows } from '#tests/fixtures/released/read.ts';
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

const { address, privateKey } = facts.user;

test('the released databases open whole, and their log replays to the same state', async () => {
  const accounts = await openAccounts(() => {}, await releasedDisk());
  expect([accounts.trouble, await accounts.viewer()]).toEqual([null, facts.user.id]);
  expect(await accounts.device.ownKeys()).toEqual([
    { address, privateKey, origin: 'made', backup: 'done' },
  ]);

  const store = accounts.storeOf(facts.user.id);
  const released = releasedRows();
  async function expectKept(...tables: string[]) {
    for (const name of tables) {
      expect(released[name], name).not.toEqual([]);
      expect(await store.table(name).toArray(), name).toMatchObject(released[name]);
    }
  }
  const projections = ['outbox', 'drafts', 'flows', 'transactions'];
  await expectKept('client', 'events', ...projections);
  await replay(store);
  await expectKept(...projections);

  const draft = await readDraft(store, 'post');
  expect(draft).toMatchObject({ content: 'Half a thought', images: [{ width: 40, height: 30 }] });
  const image = await store.files.get(draft.images[0].id);
  const { bytes } = released.files.find(({ id }) => id === image?.id);
  expect(Buffer.from(image.bytes)).toEqual(Buffer.from(bytes));
  expect(await latestFlow(store)).toMatchObject({ kind: 'submit', step: 'choosing' });
});

test('the released backup of a practice wallet opens to the same key', async () => {
  const file = new Blob([readReleased('practice.keystore.json')]);
  expect(await unlockKey(file, facts.password)).toEqual({ address, privateKey });
}, 60_000);
