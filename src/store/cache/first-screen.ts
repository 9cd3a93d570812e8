import type { Contest } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import { VISITOR } from '#domain/web/headers.ts';
import { createApi } from '#src/api/client.ts';
import { Store } from '../database/database.ts';
import { Device } from '../database/device.ts';
import type { Shown } from '../people/follows.ts';
import { builderList } from './list-sources.ts';
import type { ListSource } from './lists.ts';
import { loadList } from './lists.ts';
import { contestResource } from './resources.ts';

export function firstList({ user_directory_uuid: directory, stage }: Contest): ListSource<Shown> {
  return builderList({ directory, order: defaultBuilderOrder(stage) });
}

/** The worker's, for a first visit that ended before the page had saved anything. */
export async function saveFirstScreen(): Promise<void> {
  const device = new Device();
  if (await device.read('account').finally(() => device.close())) return;
  const store = new Store(VISITOR);
  try {
    if (await contestResource.read(store)) return;
    const api = createApi();
    await contestResource.load(store, api);
    const contest = await contestResource.read(store);
    if (contest)
      await loadList(store, api, firstList(contest), { depth: PAGE_SIZE, restart: true });
  } finally {
    store.close();
  }
}
