import { t } from '#domain/language/t.ts';
import { tombstone } from '../../cache/cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import { postTarget } from './post.ts';

export interface DeletePost {
  kind: 'deletePost';
  postId: string;
  label: string;
}

export const deletePost: ChangeKind<DeletePost, 'post'> = {
  target: ({ postId }) => postTarget(postId),
  parent: () => null,
  lane: ({ postId }) => postTarget(postId),
  async send({ postId: id }, { api, headers }) {
    const { viewer } = await api.call('DELETE /api/posts/{id}', { params: { id }, headers });
    return { viewer, entities: [tombstone('post', id)] };
  },
  ids: ({ postId }) => [postId],
  overlay: { post: () => null },
  undoing: () => null,
  describe: ({ label }) => [t('Delete post'), label],
  refusal: t('Your post was not deleted.'),
};
