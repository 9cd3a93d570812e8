import { t } from '#domain/language/t.ts';
import { commentEntity } from '../../feed/feed-cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import { commentTarget } from './comment.ts';
import { editPost, editTarget } from './edit-post.ts';

export interface EditComment {
  kind: 'editComment';
  postId: string;
  commentId: string;
  content: string;
  /** Between devices, the later edit wins. */
  stamp: number;
}

export const editComment: ChangeKind<EditComment, 'comment'> = {
  target: ({ commentId }) => editTarget(commentId),
  parent: ({ commentId }) => commentTarget(commentId),
  lane: ({ commentId }) => editTarget(commentId),
  async send({ postId, commentId, content }, { api, headers }) {
    const { data, viewer } = await api.call('PATCH /api/posts/{id}/comments/{comment_id}', {
      params: { id: postId, comment_id: commentId },
      body: { content },
      headers,
    });
    return { viewer, entities: [commentEntity(data)] };
  },
  ids: ({ commentId }) => [commentId],
  overlay: {
    comment: (comment, { content, stamp }) =>
      comment && { ...comment, content, edited_at: new Date(stamp).toISOString() },
  },
  undoing: () => null,
  describe: ({ content }) => [t('Edit comment'), content],
  refusal: editPost.refusal,
};
