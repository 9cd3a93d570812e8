import { t } from '#domain/language/t.ts';
import type { Entities, Entity } from '../../cache/cache.ts';
import { type ChangeKind, opposite, type Toggle } from '../change-kind.ts';

/** The like of a profile. `event` names the community that its owner is a member of. */
export interface LikeMember extends Toggle {
  kind: 'likeMember';
  event: string;
  userId: string;
}

export const likeMemberTarget = (userId: string): string => `likeMember:${userId}`;

export function memberLikeEntity(id: string, value: Entities['memberLike']): Entity {
  return { kind: 'memberLike', id, version: value.version, value };
}

export const likeMember: ChangeKind<LikeMember, 'memberLike'> = {
  target: ({ userId }) => likeMemberTarget(userId),
  parent: () => null,
  lane: ({ userId }) => likeMemberTarget(userId),
  async send({ event, userId: user, value }, { api, headers }) {
    const { data, viewer } = await api.call(
      `POST /api/event/events/{event}/users/{user}/likers/${value ? 'like' : 'unlike'}/`,
      { params: { event, user }, headers },
    );
    return { viewer, entities: [memberLikeEntity(user, data)] };
  },
  ids: ({ userId }) => [userId],
  overlay: {
    memberLike: (state, { value }) =>
      state && {
        ...state,
        is_liked: value,
        likers_count: state.likers_count + Number(value) - Number(state.is_liked),
      },
  },
  undoing: opposite,
  describe: ({ value, label }) => [value ? t('Like profile') : t('Unlike profile'), label],
  refusal: null,
};
