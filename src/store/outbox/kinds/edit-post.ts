import { embedsOf, postSlug } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { postEntity } from '../../feed/feed-cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import { postTarget } from './post.ts';

export interface EditPost {
  kind: 'editPost';
  postId: string;
  title: string;
  content: string;
  /** Between devices, the later edit wins. */
  stamp: number;
}

/** Of a post or a comment. */
export const editTarget = (id: string): string => `edit:${id}`;

export const editPost: ChangeKind<EditPost, 'post'> = {
  target: ({ postId }) => editTarget(postId),
  parent: ({ postId }) => postTarget(postId),
  lane: ({ postId }) => editTarget(postId),
  async send({ postId: id, title, content }, { api, headers }) {
    const request = { params: { id }, body: { title, content }, headers };
    const { data, viewer } = await api.call('PATCH /api/posts/{id}', request);
    return { viewer, entities: [postEntity(data)] };
  },
  ids: ({ postId }) => [postId],
  overlay: {
    post: (post, { title, content, stamp }) =>
      post && {
        ...post,
        title,
        content,
        slug: postSlug(title, post.id),
        embeds: embedsOf(content),
        edited_at: new Date(stamp).toISOString(),
      },
  },
  undoing: () => null,
  describe: ({ title, content }) => [
    t('Edit post'),
    `${title}\n${content}`.trim() || t('An image'),
  ],
  refusal: t('Your edit was not saved. It is kept under Sync.'),
};
