import { expect, test } from 'vitest';
import { dropErased } from '#src/store/cache/erasures.ts';
import { type ListSource, loadList, readList } from '#src/store/cache/lists.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { commentList, postList, postResource } from '#src/store/feed/feed-lists.ts';
import { newStorage } from '#tests/page/support/store.ts';
import { newOrganiser } from '#tests/server/support/console.ts';
import { ok } from '#tests/server/support/projects.ts';
import { useServer } from './feed.ts';

const server = useServer();
const latest = postList({ name: 'latest' });

const shown = async (store: Store, list: ListSource<{ id: string }>) =>
  (await readList(store, list, 10))?.rows.map(({ id }) => id);

test('a device drops what was hidden or banned from lists that it does not reload, and takes it back', async () => {
  const organiser = await newOrganiser(server.feed.app);
  const [author, spammer, reader] = [
    await server.feed.join(),
    await server.feed.join(),
    await server.join(),
  ];
  const [kept, hidden, spam] = [
    await author.publish(),
    await author.publish(),
    await spammer.publish(),
  ];
  const comment = await spammer.comment(kept.id);
  const comments = commentList(kept.id);
  const accounts = new Accounts(newStorage());
  const [store, api] = [accounts.storeOf(reader.id), reader.api()];
  async function load() {
    await loadList(store, api, latest, { depth: 10, restart: true });
    await loadList(store, api, comments, { depth: 10, restart: true });
  }
  async function moderate(on: boolean) {
    await ok(organiser.post(`/api/admin/posts/${hidden.id}/hiding`, { hidden: on }));
    await ok(organiser.post(`/api/admin/people/${spammer.id}/ban`, { banned: on }));
    await dropErased(
      accounts,
      store,
      api,
      (await server.read('/api/contests/current')).erasure_version,
    );
  }
  await load();

  await moderate(true);
  expect([await shown(store, latest), await shown(store, comments)]).toEqual([[kept.id], []]);
  for (const { id } of [hidden, spam]) {
    await postResource(id).load(store, api);
    expect(await postResource(id).read(store)).toBeNull();
  }

  await moderate(false);
  await load();
  expect(await shown(store, latest)).toEqual([spam.id, hidden.id, kept.id]);
  expect(await shown(store, comments)).toEqual([comment.id]);
});
