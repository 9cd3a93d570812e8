import { t } from '#domain/language/t.ts';
import { type ChangeKind, opposite, type Toggle } from '../change-kind.ts';
import { postTarget } from './post.ts';

export interface Like extends Toggle {
  kind: 'like';
  postId: string;
}

export const likeTarget = (postId: string): string => `like:${postId}`;

export const like: ChangeKind<Like, 'post'> = {
  target: ({ postId }) => likeTarget(postId),
  parent: ({ postId }) => postTarget(postId),
  lane: ({ postId }) => likeTarget(postId),
  async send({ postId: id, value }, { api, headers }) {
    const route = `${value ? 'POST' : 'DELETE'} /api/posts/{id}/like` as const;
    const { data, viewer } = await api.call(route, { params: { id }, headers });
    return { viewer, entities: [{ kind: 'like', id, version: data.version, value: data }] };
  },
  ids: ({ postId }) => [postId],
  overlay: {
    post: (post, { value }) =>
      post && {
        ...post,
        is_liked: value,
        like_cnt: post.like_cnt + Number(value) - Number(post.is_liked),
      },
  },
  undoing: opposite,
  describe: ({ value, label }) => [value ? t('Like') : t('Unlike'), label],
  refusal: t('Operation failed. Please try again.'),
};
