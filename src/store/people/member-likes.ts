import type { ProfileSummary, UserCard } from '#domain/api/types.ts';
import { type Entities, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { likeMemberTarget } from '../outbox/kinds/like-member.ts';
import { enqueue, nextStamp } from '../outbox/outbox.ts';
import { readOverlay } from '../outbox/overlay.ts';

type Saved = UserCard & Partial<ProfileSummary>;

/** A card that stands in for a profile says nothing of its likes. */
export function likesOf(profile: Saved): Entities['memberLike'] {
  const { is_liked = false, like_stamp = 0, coterie_likers_count = 0, version } = profile;
  return { is_liked, like_stamp, likers_count: coterie_likers_count, version };
}

export function setMemberLiked(
  store: Store,
  event: string,
  { user_id: userId, nickname: label }: Pick<UserCard, 'user_id' | 'nickname'>,
  value: boolean,
  serverNow: number,
): Promise<void> {
  return store.atomically(async () => {
    const known = (await readEntity(store, 'memberLike', userId))?.value.like_stamp;
    const stamp = await nextStamp(store, likeMemberTarget(userId), known, serverNow);
    await enqueue(store, { kind: 'likeMember', event, userId, value, stamp, label });
  });
}

/** A profile with its latest likes, and any waiting like laid over them. */
export function withMemberLike<Profile extends Saved>(
  store: Store,
  profile: Profile,
): Promise<Profile> {
  const id = profile.user_id;
  return store.transaction('r', store.entities, store.outbox, async () => {
    const base = (await readEntity(store, 'memberLike', id))?.value ?? likesOf(profile);
    const shown = (await readOverlay(store)).over('memberLike', id, base) ?? base;
    const { is_liked, like_stamp, likers_count } = shown;
    return { ...profile, is_liked, like_stamp, coterie_likers_count: likers_count };
  });
}
