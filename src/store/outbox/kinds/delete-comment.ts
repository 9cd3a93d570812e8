import { t } from '#domain/language/t.ts';
import { tombstone } from '../../cache/cache.ts';
import { postEntity } from '../../feed/feed-cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import { commentTarget } from './comment.ts';
import { postTarget } from './post.ts';

export interface DeleteComment {
  kind: 'deleteComment';
  postId: string;
  commentId: string;
  label: string;
}

export const deleteComment: ChangeKind<DeleteComment, 'comment' | 'post'> = {
  target: ({ commentId }) => commentTarget(commentId),
  parent: ({ postId }) => postTarget(postId),
  lane: ({ commentId }) => commentTarget(commentId),
  async send({ postId, commentId }, { api, headers }) {
    const { data, viewer } = await api.call('DELETE /api/posts/{id}/comments/{comment_id}', {
      params: { id: postId, comment_id: commentId },
      headers,
    });
    const post = data.post ? [postEntity(data.post)] : [];
    return { viewer, entities: [tombstone('comment', commentId), ...post] };
  },
  ids: ({ postId, commentId }) => [postId, commentId],
  overlay: {
    comment: () => null,
    post: (post, { commentId }) =>
      post?.own_comment_ids.includes(commentId)
        ? { ...post, comment_cnt: post.comment_cnt - 1 }
        : post,
  },
  undoing: () => null,
  describe: ({ label }) => [t('Delete comment'), label],
  refusal: t('The comment was not deleted.'),
};
