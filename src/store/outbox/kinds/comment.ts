import { labelOf } from '#domain/feed/label.ts';
import { t } from '#domain/language/t.ts';
import { commentEntity, commentsKey, postEntity } from '../../feed/feed-cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import { postTarget } from './post.ts';

export interface NewComment {
  kind: 'comment';
  postId: string;
  commentId: string;
  content: string;
  madeAt: number;
}

export const commentTarget = (commentId: string): string => `comment:${commentId}`;

export const comment: ChangeKind<NewComment, 'comment' | 'post'> = {
  target: ({ commentId }) => commentTarget(commentId),
  parent: ({ postId }) => postTarget(postId),
  lane: ({ postId }) => commentsKey(postId),
  async send({ postId, commentId: id, content }, { api, headers }) {
    const { data, viewer } = await api.call('POST /api/posts/{id}/comments', {
      params: { id: postId },
      body: { id, content },
      headers,
    });
    const { post, ...value } = data;
    return {
      viewer,
      entities: [commentEntity(value), postEntity(post)],
      created: { id, lists: [commentsKey(postId)] },
    };
  },
  ids: ({ postId, commentId }) => [postId, commentId],
  overlay: {
    comment: (cached, { commentId: id, postId, content, madeAt }, user) =>
      cached === undefined
        ? {
            id,
            post_id: postId,
            content,
            user,
            version: 0,
            created_at: new Date(madeAt).toISOString(),
            edited_at: null,
          }
        : cached,
    // The server's count includes it already if only the reply was lost.
    post: (post, { commentId }) =>
      post && !post.own_comment_ids.includes(commentId)
        ? { ...post, comment_cnt: post.comment_cnt + 1 }
        : post,
  },
  undoing: ({ postId, commentId, content }) => ({
    kind: 'deleteComment',
    postId,
    commentId,
    label: labelOf({ content }),
  }),
  describe: ({ content }) => [t('Comment'), content],
  refusal: t('Your comment was not published. It is kept under Sync.'),
};
