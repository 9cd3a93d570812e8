// Turns an intent into requests, and the server's answer into what the cache should take in.
import { INTENT_HEADERS } from '#domain/web/headers.ts';
import type { Api } from '#src/api/client.ts';
import { ApiError, hasStatus } from '#src/api/errors.ts';
import { type Batch, tombstone } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { commentsKey, feedKeysOf, gonePost, postEntity } from '../feed/feed-lists.ts';
import type { Intent } from '../log/projections.ts';
import { followEntity } from '../people/follows.ts';
import type { Change } from './changes.ts';

export interface Acknowledgement extends Batch {
  /** Something new, and the lists that it belongs at the top of. */
  created?: { id: string; lists: string[] };
}

type Headers = Record<string, string>;

export async function send(store: Store, api: Api, intent: Intent): Promise<Acknowledgement> {
  const { change } = intent;
  const headers = await headersOf(store, intent);
  if (change.kind === 'follow') {
    const route = `${change.value ? 'POST' : 'DELETE'} /api/profile/users/{id}/follow` as const;
    const { data, viewer } = await api.call(route, { params: { id: change.userId }, headers });
    return { viewer, entities: [followEntity(data)] };
  }

  const id = change.postId;
  const request = { params: { id }, headers };
  switch (change.kind) {
    case 'like': {
      const route = `${change.value ? 'POST' : 'DELETE'} /api/posts/{id}/like` as const;
      const { data: value, viewer } = await api.call(route, request);
      return { viewer, entities: [{ kind: 'like', id, version: value.version, value }] };
    }
    case 'post':
      return sendPost(store, api, change, headers);
    case 'deletePost': {
      const { viewer } = await api.call('DELETE /api/posts/{id}', request);
      return { viewer, entities: [tombstone('post', id)] };
    }
    case 'comment': {
      const body = { id: change.commentId, content: change.content };
      const { data, viewer } = await api.call('POST /api/posts/{id}/comments', {
        ...request,
        body,
      });
      const { post, ...value } = data;
      return {
        viewer,
        entities: [{ kind: 'comment', id: value.id, value }, postEntity(post)],
        created: { id: value.id, lists: [commentsKey(id)] },
      };
    }
    case 'deleteComment': {
      const { data, viewer } = await api.call('DELETE /api/posts/{id}/comments/{comment_id}', {
        params: { id, comment_id: change.commentId },
        headers,
      });
      const post = data.post ? [postEntity(data.post)] : [];
      return { viewer, entities: [tombstone('comment', change.commentId), ...post] };
    }
  }
}

async function headersOf(store: Store, { seq, change }: Intent): Promise<Headers> {
  const client = await store.client.toCollection().first();
  if (!client) throw new Error('The store has lost its client id.');
  return {
    [INTENT_HEADERS.user]: store.viewer,
    [INTENT_HEADERS.client]: client.id,
    [INTENT_HEADERS.seq]: String(seq),
    ...('stamp' in change && { [INTENT_HEADERS.at]: String(change.stamp) }),
  };
}

async function sendPost(
  store: Store,
  api: Api,
  { postId: id, draft }: Extract<Change, { kind: 'post' }>,
  headers: Headers,
): Promise<Acknowledgement> {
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
}

export async function upload(store: Store, api: Api, id: string, headers: Headers): Promise<void> {
  const saved = await store.files.get(id);
  if (!saved) throw new ApiError('One of its images is no longer on this device.', 400);
  const file = new Blob([saved.bytes]);
  await api.call('POST /api/uploads', { query: { id }, file, headers });
}
