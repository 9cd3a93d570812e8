// A screen may be out of date. It must still show a state that the server once had, with the
// viewer's waiting changes laid over it once.

import { readList } from '#src/store/cache/lists.ts';
import { profileResource } from '#src/store/cache/resources.ts';
import type { Store } from '#src/store/database/database.ts';
import { commentList, postList } from '#src/store/feed/feed-lists.ts';
import type { ShownPost } from '#src/store/feed/feed-view.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';
import type { Book, Entry } from './book.ts';
import { isEdit, type Vote } from './call.ts';
import { ensure, ensureSame } from './promise.ts';

export const LATEST = postList({ name: 'latest' });
export const EVERY_ROW = 100;

export async function shownPosts(store: Store) {
  return (await readList(store, LATEST, EVERY_ROW))?.rows ?? [];
}

export async function shownComments(store: Store, postId: string) {
  return (await readList(store, commentList(postId), EVERY_ROW))?.rows ?? [];
}

export async function checkScreen(world: World, tab: Tab, book: Book) {
  const { device, user } = book;
  const panel = device.panel(user).filter(({ status }) => status === 'waiting');
  const waiting = book.open.filter((entry) => panel.some(({ seq }) => seq === entry.seq));
  const cached = device.rows(user, 'entities');
  const isTombstoned = (id: string) => cached.some((row) => row.id === id && row.value === null);

  function checkRows(
    kind: 'post' | 'comment',
    rows: { id: string; content: string }[],
    own: Entry[],
  ) {
    const ids = rows.map(({ id }) => id);
    ensureSame(ids, [...new Set(ids)], `No ${kind} shows twice`);
    for (const entry of own) {
      if (entry.kind === kind && !isTombstoned(entry.id)) {
        ensure(ids.includes(entry.id), `A waiting ${kind} shows`, entry);
      } else if (entry.kind.startsWith('delete')) {
        ensure(!ids.includes(entry.id), `A ${kind} being deleted does not show`, entry);
      } else if (isEdit(entry.kind) && ids.includes(entry.id)) {
        ensureSame(rows[ids.indexOf(entry.id)].content, entry.content, 'A waiting edit shows');
      }
    }
  }

  function checkFans(kind: Vote, id: string, isFan: boolean, count: number) {
    const pending = waiting.find((entry) => entry.id === id && entry.kind === kind)?.value;
    const wasOnceTrue = world.truth.fansOf(kind, id).history.some((fans) => {
      const others = fans.filter((fan) => fan !== user).length;
      return isFan === (pending ?? fans.includes(user)) && count === others + Number(isFan);
    });
    ensure(wasOnceTrue, 'A screen counts each like and follow once', { kind, id, isFan, count });
  }

  function checkCommentCount({ id, version, comment_cnt }: ShownPost) {
    const comments = new Set(world.truth.posts.get(id)?.commentsAt.get(version));
    for (const entry of waiting.filter(({ postId }) => postId === id)) {
      if (entry.kind === 'comment') comments.add(entry.id);
      if (entry.kind === 'deleteComment') comments.delete(entry.id);
    }
    ensureSame([id, comment_cnt], [id, comments.size], 'A screen counts each comment once');
  }

  world.count('screen check');
  await tab.read(async (store) => {
    const posts = await shownPosts(store);
    checkRows('post', posts, waiting);
    for (const post of posts) {
      checkFans('like', post.id, post.is_liked, post.like_cnt);
      checkCommentCount(post);
      const own = waiting.filter(({ postId }) => postId === post.id);
      const hasComments =
        own.some(({ id }) => id !== post.id) ||
        cached.some((row) => row.value?.post_id === post.id);
      if (hasComments) checkRows('comment', await shownComments(store, post.id), own);
    }
    for (const { id } of cached.filter(({ kind }) => kind === 'profile')) {
      const profile = await profileResource(id).read(store);
      ensure(profile, 'A cached profile shows', id);
      checkFans('follow', profile.id, profile.is_following, profile.followers);
      checkFans('likeMember', profile.id, profile.is_liked, profile.coterie_likers_count);
    }
  });
}
