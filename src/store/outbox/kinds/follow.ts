import type { FollowState } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import type { Entity } from '../../cache/cache.ts';
import { type ChangeKind, opposite, type Toggle } from '../change-kind.ts';

export interface Follow extends Toggle {
  kind: 'follow';
  userId: string;
}

export const followTarget = (userId: string): string => `follow:${userId}`;

export function followEntity(state: FollowState): Entity {
  const { user_id, is_following, followers, follow_stamp, version } = state;
  const value = { user_id, is_following, followers, follow_stamp, version };
  return { kind: 'follow', id: user_id, version, value };
}

export const follow: ChangeKind<Follow, 'follow'> = {
  target: ({ userId }) => followTarget(userId),
  parent: () => null,
  lane: ({ userId }) => followTarget(userId),
  async send({ userId: id, value }, { api, headers }) {
    const route = `${value ? 'POST' : 'DELETE'} /api/profile/users/{id}/follow` as const;
    const { data, viewer } = await api.call(route, { params: { id }, headers });
    return { viewer, entities: [followEntity(data)] };
  },
  ids: ({ userId }) => [userId],
  overlay: {
    follow: (state, { value }) =>
      state && {
        ...state,
        is_following: value,
        followers: state.followers + Number(value) - Number(state.is_following),
      },
  },
  undoing: opposite,
  describe: ({ value, label }) => [value ? t('Follow') : t('Unfollow'), label],
  refusal: null,
};
