import type { FollowState, UserCard } from '../../domain/api/types.ts';
import { type Entity, readEntities, readEntity } from './cache.ts';
import type { Store } from './database.ts';
import { append } from './log.ts';

/** A card as the screen shows it: the cache, with any waiting follow laid over it. */
export type Shown<Card extends UserCard = UserCard> = Card & { follow_waiting?: boolean };

function targetOf(userId: string): string {
  return `follow:${userId}`;
}

export function followEntity(state: FollowState): Entity {
  const { user_id, is_following, followers, follow_stamp, version } = state;
  const value = { user_id, is_following, followers, follow_stamp, version };
  return { kind: 'follow', id: user_id, version, value };
}

/** The stamp passes every one seen for this target, so a slow device clock cannot lose to them. */
export function setFollowing(
  store: Store,
  userId: string,
  value: boolean,
  serverNow: number,
): Promise<void> {
  const target = targetOf(userId);
  return store.atomically(async () => {
    const known = await readEntity(store, 'follow', userId);
    const waiting = await store.outbox.get(target);
    const seen = Math.max(known?.value.follow_stamp ?? 0, waiting?.stamp ?? 0);
    const stamp = Math.max(Math.round(serverNow), seen + 1);
    await append(store, { type: 'follow.set', target, userId, value, stamp });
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
    const intents = await store.outbox.bulkGet(ids.map(targetOf));
    return cards.map((card, at) => {
      const base = states[at] ?? card;
      const pending = intents[at]?.status === 'waiting' ? intents[at].value : undefined;
      const is_following = pending ?? base.is_following;
      const followers = base.followers + Number(is_following) - Number(base.is_following);
      return { ...card, is_following, followers, follow_waiting: pending !== undefined };
    });
  });
}
