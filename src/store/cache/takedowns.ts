import type { Api } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { type Entity, merge, ONLY, readEntity, readEveryEntity, tombstone } from './cache.ts';

/**
 * Erases hidden posts, and what banned people wrote, from every list and page on the device.
 * The tombstones keep the versions that were held, so whatever is restored comes back.
 */
export async function dropTakenDown(store: Store, api: Api, version: number): Promise<void> {
  if (((await readEntity(store, 'moderation', ONLY))?.value ?? 0) === version) return;
  const { data, viewer } = await api.call('GET /api/moderation/withheld', {});
  const takenDown = new Set([...data.post_ids, ...data.user_ids]);
  await store.atomically(async () => {
    const entities: Entity[] = [{ kind: 'moderation', id: ONLY, value: version }];
    for (const post of await readEveryEntity(store, 'post')) {
      if (!post || !(takenDown.has(post.id) || takenDown.has(post.user.id))) continue;
      entities.push(tombstone('post', post.id, post.version));
    }
    for (const comment of await readEveryEntity(store, 'comment')) {
      if (!comment || !(takenDown.has(comment.post_id) || takenDown.has(comment.user.id))) continue;
      entities.push(tombstone('comment', comment.id, 0));
    }
    await merge(store, { viewer, entities });
    await store.entities.bulkDelete(data.user_ids.map((id): ['card', string] => ['card', id]));
  });
}
