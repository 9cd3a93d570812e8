import type { FollowState, UserCard } from '#domain/api/types.ts';
import { type Entity, readEntities, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { targets } from '../outbox/changes.ts';
import { enqueue, nextStamp, waitingValue } from '../outbox/outbox.ts';

/** A card as the screen shows it: the cache, with any waiting follow laid over it. */
export type Shown<Card extends UserCard = UserCard> = Card & { follow_waiting?: boolean };

export function followEntity(state: FollowState): Entity {
  const { user_id, is_following, followers, follow_stamp, version } = state;
  const value = { user_id, is_following, followers, follow_stamp, version };
  return { kind: 'follow', id: user_id, version, value };
}

export function setFollowing(
  store: Store,
  { user_id: userId, nickname: label }: Pick<UserCard, 'user_id' | 'nickname'>,
  value: boolean,
  serverNow: number,
): Promise<void> {
  return store.atomically(async () => {
    const known = (await readEntity(store, 'follow', userId))?.value.follow_stamp;
    const stamp = await nextStamp(store, targets.follow(userId), known, serverNow);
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
    const intents = await store.outbox.bulkGet(ids.map(targets.follow));
    return cards.map((card, at) => {
      const base = states[at] ?? card;
      const pending = waitingValue(intents[at]);
      const is_following = pending ?? base.is_following;
      const followers = base.followers + Number(is_following) - Number(base.is_following);
      return { ...card, is_following, followers, follow_waiting: pending !== undefined };
    });
  });
}
