// Posts and comments as the screen shows them: the cache, with waiting intents laid over it.
// Call these inside one read transaction, so that no intent is seen both waiting and merged.
import type { Comment, LikeState, Post } from '#domain/api/types.ts';
import { readEntities } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { editTarget } from '../outbox/kinds/edit-post.ts';
import { likeTarget } from '../outbox/kinds/like.ts';
import { readOverlay } from '../outbox/overlay.ts';

export interface ShownPost extends Post {
  /** The server has not acknowledged it. Its images have no `url` yet. */
  waiting: boolean;
  edit_waiting: boolean;
  like_in_outbox: 'none' | 'waiting' | 'refused';
}

export interface ShownComment extends Comment {
  waiting: boolean;
  edit_waiting: boolean;
}

/** A like's acknowledgement and the post share one version, so the higher is the truth. */
function withLatestLikes(post: Post, acknowledged: LikeState | undefined): Post {
  if (!acknowledged || acknowledged.version <= post.version) return post;
  return { ...post, is_liked: acknowledged.is_liked, like_cnt: acknowledged.like_cnt };
}

async function editsWaiting(store: Store, ids: string[]): Promise<boolean[]> {
  return (await store.outbox.bulkGet(ids.map(editTarget))).map(
    (edit) => edit?.status === 'waiting',
  );
}

/** The waiting posts that `belongs` accepts come first, then the cached ones with these ids. */
export async function readPosts(
  store: Store,
  cachedIds: string[],
  belongs: (waiting: Post) => boolean,
): Promise<ShownPost[]> {
  const overlay = await readOverlay(store);
  const unsent = overlay.created('post').filter(belongs);
  const ids = [...new Set([...unsent.map(({ id }) => id), ...cachedIds])];
  const cached = await readEntities(store, 'post', ids);
  const acknowledged = await readEntities(store, 'like', ids);
  const likeIntents = await store.outbox.bulkGet(ids.map(likeTarget));
  const edits = await editsWaiting(store, ids);

  return ids.flatMap((id, at) => {
    const held = cached[at];
    const post = overlay.over('post', id, held && withLatestLikes(held, acknowledged[at]));
    if (!post) return [];
    return {
      ...post,
      waiting: !held,
      edit_waiting: !!edits[at],
      like_in_outbox: likeIntents[at]?.status ?? 'none',
    };
  });
}

export async function readComments(
  store: Store,
  postId: string,
  cachedIds: string[],
): Promise<ShownComment[]> {
  const overlay = await readOverlay(store);
  const unsent = overlay.created('comment').filter(({ post_id }) => post_id === postId);
  const ids = [...new Set([...unsent.map(({ id }) => id), ...cachedIds])];
  const cached = await readEntities(store, 'comment', ids);
  const edits = await editsWaiting(store, ids);
  return ids.flatMap((id, at) => {
    const comment = overlay.over('comment', id, cached[at]);
    return comment ? { ...comment, waiting: !cached[at], edit_waiting: !!edits[at] } : [];
  });
}
