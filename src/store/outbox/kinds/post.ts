import type { Author, Post } from '#domain/api/types.ts';
import { labelOf } from '#domain/feed/label.ts';
import { embedsOf, postSlug } from '#domain/feed/post.ts';
import { t } from '#domain/language/t.ts';
import { hasStatus } from '#src/api/errors.ts';
import { feedKeysOf, gonePost, postEntity } from '../../feed/feed-cache.ts';
import type { ChangeKind } from '../change-kind.ts';
import type { Draft } from '../changes.ts';
import { upload } from '../upload.ts';

export interface NewPost {
  kind: 'post';
  postId: string;
  draft: Draft;
  madeAt: number;
}

export const postTarget = (postId: string): string => `post:${postId}`;

export const post: ChangeKind<NewPost, 'post'> = {
  target: ({ postId }) => postTarget(postId),
  parent: () => null,
  lane: () => 'posts',
  async send({ postId: id, draft }, { store, api, headers }) {
    const images = draft.images.map((image) => image.id);
    const { title, content, topic, project } = draft;
    const body = {
      id,
      title,
      content,
      images,
      topic: topic?.name,
      project_name: project?.project_name,
    };
    try {
      for (const image of images) await upload(store, api, image, headers);
      const { data, viewer } = await api.call('POST /api/posts', { body, headers });
      return { viewer, entities: [postEntity(data)], created: { id, lists: feedKeysOf(data) } };
    } catch (error) {
      // An earlier try arrived, and its author has since deleted it on another device.
      if (hasStatus(error, 410)) return { viewer: store.viewer, entities: [gonePost(id, error)] };
      throw error;
    }
  },
  ids: ({ postId }) => [postId],
  overlay: {
    post: (cached, change, viewer) => (cached === undefined ? unsentPost(change, viewer) : cached),
  },
  undoing: ({ postId, draft }) => ({ kind: 'deletePost', postId, label: labelOf(draft) }),
  describe: ({ draft }) => [t('Post'), `${draft.title}\n${draft.content}`.trim() || t('An image')],
  refusal: t('Your post was not published. It is kept under Sync.'),
};

function unsentPost(change: NewPost, user: Author): Post {
  const { title, content, topic, project, images } = change.draft;
  return {
    id: change.postId,
    slug: postSlug(title, change.postId),
    type: 'ORG',
    title,
    content,
    images: images.map((image) => ({ ...image, url: '' })),
    embeds: embedsOf(content),
    topic,
    related_entity: project,
    user,
    is_liked: false,
    like_cnt: 0,
    like_stamp: 0,
    version: 0,
    comment_cnt: 0,
    own_comment_ids: [],
    created_at: new Date(change.madeAt).toISOString(),
    edited_at: null,
  };
}
