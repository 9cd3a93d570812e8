// What must hold once the network has healed and every outbox is empty.
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { memberLikes } from '#server/people/community/tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { profileResource } from '#src/store/cache/resources.ts';
import type { Tab } from '../world/tab.ts';
import type { World } from '../world/world.ts';
import type { Vote } from './call.ts';
import { shownComments, shownPosts } from './check-screen.ts';
import { ensure, ensureSame } from './promise.ts';

export function checkBooks({ ledger, truth }: World) {
  for (const { open, entries, unwanted, hasLeft, device, user } of ledger.books) {
    ensureSame(open, [], 'Every intent is settled in the end');
    for (const id of unwanted) ensure(!truth.isLive(id), 'Nothing discarded stays', id);
    for (const entry of entries.filter(
      ({ fate, isApplied }) => fate === 'discarded' && isApplied,
    )) {
      ensure(
        entry.hasUndoing || entry.isUndoing || truth.deleted.has(entry.id),
        'A discarded click is undone',
        entry,
      );
    }
    if (!hasLeft) continue;
    const kept = ['events', 'entities', 'files'].flatMap((table) => device.rows(user, table));
    ensureSame([user, kept.length], [user, 0], 'Signing out removes the account’s data');
  }
}

export async function checkTables({ site: { db }, truth }: World) {
  const livePosts = (await db.select().from(posts)).filter((row) => !row.isDeleted);
  const liveComments = (await db.select().from(comments)).filter((row) => !row.isDeleted);
  const likeRows = (await db.select().from(likes)).filter((row) => row.isLiked);
  const memberLikeRows = (await db.select().from(memberLikes)).filter((row) => row.isLiked);
  const followRows = (await db.select().from(follows)).filter((row) => row.isFollowing);
  ensureSame(
    [...livePosts, ...liveComments].map(({ id, userId, content }) => [id, userId, content]).sort(),
    [...truth.posts, ...truth.comments]
      .filter(([id]) => truth.isLive(id))
      .map(([id, { author, content }]) => [id, author, content])
      .sort(),
    'The server holds one row for each post and comment',
  );
  for (const { id, likeCount, commentCount } of livePosts) {
    const fans = likeRows.flatMap((row) => (row.postId === id ? row.userId : [])).sort();
    ensureSame(
      [fans, likeCount, commentCount],
      [truth.fansOf('like', id).now, fans.length, truth.commentsOn(id).length],
      'A post’s counts equal its rows',
    );
  }
  for (const { id, followers, following } of await db.select().from(users)) {
    const fans = followRows.flatMap((row) => (row.followeeId === id ? row.followerId : [])).sort();
    const followed = followRows.filter((row) => row.followerId === id);
    ensureSame(
      [fans, followers, following],
      [truth.fansOf('follow', id).now, fans.length, followed.length],
      'A user’s counts equal their rows',
    );
    const likers = memberLikeRows.flatMap((row) => (row.userId === id ? row.likerId : [])).sort();
    ensureSame(likers, truth.fansOf('likeMember', id).now, 'A member has one row for each liker');
  }
}

/** `threads` and `people` are the comment lists and the profiles that the tab has refreshed. */
export function checkConverged({ truth }: World, tab: Tab, threads: string[], people: string[]) {
  const fansOf = (kind: Vote, id: string) => {
    const { now } = truth.fansOf(kind, id);
    return [now.includes(tab.device.viewer), now.length];
  };
  return tab.read(async (store) => {
    ensureSame(
      (await shownPosts(store)).map((post) => [
        [post.id, post.user.id, post.content, post.images.map(({ id }) => id), post.waiting],
        [post.is_liked, post.like_cnt],
        post.comment_cnt,
        post.edited_at !== null,
      ]),
      truth
        .livePosts()
        .map(({ id, author, content, images }) => [
          [id, author, content, images, false],
          fansOf('like', id),
          truth.commentsOn(id).length,
          truth.edits.has(id),
        ]),
      'Every device ends with the server’s posts',
    );
    for (const postId of threads) {
      const shown = (await shownComments(store, postId)).map(({ id, content, edited_at }) => [
        id,
        content,
        edited_at !== null,
      ]);
      const held = truth
        .commentsOn(postId)
        .map((id) => [id, truth.comments.get(id).content, truth.edits.has(id)]);
      ensureSame(shown, held, 'Every device ends with the server’s comments');
    }
    for (const id of people) {
      const profile = await profileResource(id).read(store);
      const shown = [profile?.is_following, profile?.followers];
      ensureSame(shown, fansOf('follow', id), 'Every device ends with the server’s follows');
      const likes = [profile?.is_liked, profile?.coterie_likers_count];
      ensureSame(likes, fansOf('likeMember', id), 'Every device ends with the server’s likers');
    }
  });
}
