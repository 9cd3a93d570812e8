// How posts and comments are fetched.
import { PAGE_SIZE } from '#domain/limits.ts';
import { hasStatus } from '#src/api/errors.ts';
import { merge, readEntity } from '../cache/cache.ts';
import { toPage } from '../cache/list-sources.ts';
import type { ListSource } from '../cache/lists.ts';
import type { Resource } from '../cache/resources.ts';
import { postTarget } from '../outbox/kinds/post.ts';
import {
  commentEntity,
  commentsKey,
  type Feed,
  feedKey,
  feedKeysOf,
  gonePost,
  postEntity,
} from './feed-cache.ts';
import { readComments, readPosts, type ShownComment, type ShownPost } from './feed-view.ts';

export function postList(feed: Feed, organisation?: number): ListSource<ShownPost> {
  const key = feedKey(feed);
  const route = feed.name === 'trending' ? 'GET /api/posts/trending' : 'GET /api/posts';
  const filter = {
    ...(feed.name === 'activities' && ({ feed_type: 'BUILDER_ACTIVITIES' } as const)),
    ...(feed.name === 'following' && ({ feed_type: 'FOLLOWING' } as const)),
    ...(feed.name === 'pinned' && ({ feed_type: 'PINNED' } as const)),
    ...(feed.name === 'author' && { username: feed.username }),
    ...('project' in feed && { project_name: feed.project }),
    ...(feed.name === 'updates' && { by_team: true }),
  };
  return {
    key,
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor, page_size) {
      const query = { org_id: organisation, page_size, cursor, ...filter };
      return toPage(await api.call(route, { query }), (post) => [postEntity(post)]);
    },
    readRows: (store, ids) => readPosts(store, ids, (post) => feedKeysOf(post).includes(key)),
  };
}

export function commentList(postId: string): ListSource<ShownComment> {
  return {
    key: commentsKey(postId),
    pageSize: PAGE_SIZE,
    async fetchPage(api, cursor) {
      const reply = await api.call('GET /api/posts/{id}/comments', {
        params: { id: postId },
        query: { page_size: PAGE_SIZE, cursor },
      });
      return toPage(reply, (comment) => [commentEntity(comment)]);
    },
    readRows: (store, ids) => readComments(store, postId, ids),
  };
}

/** Null once the post is deleted. */
export function postResource(id: string): Resource<ShownPost | null> {
  return {
    key: `post:${id}`,
    async load(store, api) {
      try {
        const { data, viewer } = await api.call('GET /api/posts/{id}', { params: { id } });
        await merge(store, { viewer, entities: [postEntity(data)] });
      } catch (error) {
        if (!hasStatus(error, 410)) throw error;
        await merge(store, { viewer: store.viewer, entities: [gonePost(id, error)] });
      }
    },
    read: (store) =>
      store.transaction('r', store.entities, store.outbox, async () => {
        const [post] = await readPosts(store, [id], (waiting) => waiting.id === id);
        const deleting = (await store.outbox.get(postTarget(id)))?.change.kind === 'deletePost';
        return post ?? (deleting || (await readEntity(store, 'post', id)) ? null : undefined);
      }),
  };
}
