// Posts and comments as the screen shows them: the cache, with waiting intents laid over it.
// Call these inside one read transaction, so that no intent is seen both waiting and merged.
import type { Author, Comment, LikeState, Post } from '#domain/api/types.ts';
import { embedsOf, postSlug } from '#domain/feed/post.ts';
import { ONLY, readEntities, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { type Change, targets } from '../outbox/changes.ts';
import { waitingIntents, waitingValue } from '../outbox/outbox.ts';

export interface ShownPost extends Post {
  /** The server has not acknowledged it. Its images have no `url` yet. */
  waiting: boolean;
  like_in_outbox: 'none' | 'waiting' | 'refused';
}

export interface ShownComment extends Comment {
  waiting: boolean;
}

async function waitingChanges(store: Store): Promise<Change[]> {
  return (await waitingIntents(store)).map(({ change }) => change).reverse();
}

async function ownAuthor(store: Store): Promise<Author> {
  const me = (await readEntity(store, 'me', ONLY))?.value;
  const { username = '', nickname = '', avatar = '' } = me ?? {};
  return { id: store.viewer, username, nickname, avatar, achievements: [] };
}

/** A like's acknowledgement and the post share one version, so the higher is the truth. */
function latestLikes(post: LikeState, acknowledged: LikeState | undefined): LikeState {
  return acknowledged && acknowledged.version > post.version ? acknowledged : post;
}

/** The waiting posts that `belongs` accepts come first, then the cached ones with these ids. */
export async function readPosts(
  store: Store,
  cachedIds: string[],
  belongs: (waiting: Post) => boolean,
): Promise<ShownPost[]> {
  const changes = await waitingChanges(store);
  const author = await ownAuthor(store);
  const unsent = new Map<string, Post>();
  for (const change of changes) {
    const post = change.kind === 'post' && unsentPost(change, author);
    if (post && belongs(post)) unsent.set(post.id, post);
  }
  const ids = [...new Set([...unsent.keys(), ...cachedIds])];
  const cached = await readEntities(store, 'post', ids);
  const acknowledged = await readEntities(store, 'like', ids);
  const likeIntents = await store.outbox.bulkGet(ids.map(targets.like));

  return ids.flatMap((id, at) => {
    const post = cached[at] === undefined ? unsent.get(id) : cached[at];
    const own = changes.filter((change) => 'postId' in change && change.postId === id);
    if (!post || own.some(({ kind }) => kind === 'deletePost')) return [];
    const base = latestLikes(post, acknowledged[at]);
    const is_liked = waitingValue(likeIntents[at]) ?? base.is_liked;
    return {
      ...post,
      is_liked,
      like_cnt: base.like_cnt + Number(is_liked) - Number(base.is_liked),
      comment_cnt: own.reduce((count, change) => count + uncounted(post, change), post.comment_cnt),
      waiting: !cached[at],
      like_in_outbox: likeIntents[at]?.status ?? 'none',
    };
  });
}

/** What a waiting change adds to the count of comments, unless the server's count shows it. */
function uncounted(post: Post, change: Change): number {
  if (!('commentId' in change)) return 0;
  return (
    Number(change.kind === 'comment') - Number(post.own_comment_ids.includes(change.commentId))
  );
}

function unsentPost(change: Extract<Change, { kind: 'post' }>, user: Author): Post {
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
  };
}

export async function readComments(
  store: Store,
  postId: string,
  cachedIds: string[],
): Promise<ShownComment[]> {
  const user = await ownAuthor(store);
  const unsent = new Map<string, Comment>();
  const deleted = new Set<string>();
  for (const change of await waitingChanges(store)) {
    if (change.kind === 'deleteComment') deleted.add(change.commentId);
    if (change.kind !== 'comment' || change.postId !== postId) continue;
    const { commentId: id, content, madeAt } = change;
    unsent.set(id, {
      id,
      post_id: postId,
      content,
      user,
      created_at: new Date(madeAt).toISOString(),
    });
  }
  const ids = [...new Set([...unsent.keys(), ...cachedIds])].filter((id) => !deleted.has(id));
  const cached = await readEntities(store, 'comment', ids);
  return ids.flatMap((id, at) => {
    const comment = cached[at] === undefined ? unsent.get(id) : cached[at];
    return comment ? { ...comment, waiting: !cached[at] } : [];
  });
}
