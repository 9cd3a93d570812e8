import { ONLY, readEntity } from '../cache/cache.ts';
import type { Store } from './database.ts';

/**
 * Gives an account what this device saw as a visitor, so signing in loses nothing that was saved.
 * It fills gaps only, and at version 0: any reply made for the account outranks it.
 */
export async function inheritCache(visitor: Store, account: Store): Promise<void> {
  const seen = await readEntity(visitor, 'contest', ONLY);
  const entities = await visitor.entities.toArray();
  const lists = await visitor.lists.toArray();
  await account.atomically(async () => {
    const own = (await readEntity(account, 'contest', ONLY)) ?? seen;
    if (own?.value.user_directory_uuid !== seen?.value.user_directory_uuid) return;
    const heldEntities = await account.entities.bulkGet(entities.map(({ kind, id }) => [kind, id]));
    const heldLists = await account.lists.bulkGet(lists.map(({ key }) => key));
    await account.entities.bulkPut(
      entities.filter((_, at) => !heldEntities[at]).map((row) => ({ ...row, version: 0 })),
    );
    await account.lists.bulkPut(lists.filter((_, at) => !heldLists[at]));
  });
}
