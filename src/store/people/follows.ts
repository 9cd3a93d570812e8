import type { UserCard } from '#domain/api/types.ts';
import { readEntities, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { followTarget } from '../outbox/kinds/follow.ts';
import { enqueue, nextStamp } from '../outbox/outbox.ts';
import { readOverlay } from '../outbox/overlay.ts';

/** A card as the screen shows it: the cache, with any waiting follow laid over it. */
export type Shown<Card extends UserCard = UserCard> = Card & { follow_waiting?: boolean };

export function setFollowing(
  store: Store,
  { user_id: userId, nickname: label }: Pick<UserCard, 'user_id' | 'nickname'>,
  value: boolean,
  serverNow: number,
): Promise<void> {
  return store.atomically(async () => {
    const known = (await readEntity(store, 'follow', userId))?.value.follow_stamp;
    const stamp = await nextStamp(store, followTarget(userId), known, serverNow);
    await enqueue(store, { kind: 'follow', userId, value, stamp, label });
  });
}

export function withFollows<Card extends UserCard>(
  store: Store,
  cards: Card[],
): Promise<Shown<Card>[]> {
  const ids = cards.map((card) => card.user_id);
  // One transaction, so an intent never vanishes before its acknowledgement shows.
  return store.transaction('r', store.entities, store.outbox, async () => {
    const states = await readEntities(store, 'follow', ids);
    const overlay = await readOverlay(store);
    return cards.map((card, at) => {
      const base = states[at] ?? card;
      const shown = overlay.over('follow', card.user_id, base) ?? base;
      const { is_following, followers } = shown;
      return { ...card, is_following, followers, follow_waiting: shown !== base };
    });
  });
}
