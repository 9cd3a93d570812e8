// Where posts and comments are cached.
import type { Comment, Post } from '#domain/api/types.ts';
import { ApiError } from '#src/api/errors.ts';
import { type Entity, merge, tombstone } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';

export type Feed =
  | { name: 'trending' | 'latest' | 'activities' | 'following' | 'pinned' }
  | { name: 'author'; username: string }
  | { name: 'project' | 'updates'; project: string };

export function postEntity(value: Post): Entity {
  return { kind: 'post', id: value.id, version: value.version, value };
}

export function commentEntity(value: Comment): Entity {
  return { kind: 'comment', id: value.id, version: value.version, value };
}

/** Takes the post off the screen, whichever request about it hears that it is gone. */
export async function aboutPost<Result>(
  store: Store,
  id: string,
  request: Promise<Result>,
): Promise<Result> {
  try {
    return await request;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'post_deleted') {
      await merge(store, { viewer: store.viewer, entities: [gonePost(id, error)] });
    }
    throw error;
  }
}

/** From a 410. That of a hidden post has a version, which unhiding passes. */
export function gonePost(id: string, error: unknown): Entity {
  return tombstone('post', id, Object(error instanceof ApiError && error.body).version);
}

export function feedKey(feed: Feed): string {
  if (feed.name === 'author') return `posts:author:${feed.username.toLowerCase()}`;
  return 'project' in feed ? `posts:${feed.name}:${feed.project}` : `posts:${feed.name}`;
}

/** The feeds that a new post joins at the top. */
export function feedKeysOf({ user, related_entity: project }: Post): string[] {
  return [
    feedKey({ name: 'latest' }),
    feedKey({ name: 'author', username: user.username }),
    ...(project ? [feedKey({ name: 'project', project: project.project_name })] : []),
  ];
}

export function commentsKey(postId: string): string {
  return `comments:${postId}`;
}
