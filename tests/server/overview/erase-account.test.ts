import { randomUUID } from 'node:crypto';
import { and, eq, not, sql } from 'drizzle-orm';
import { expect, it } from 'vitest';
import { writeComment } from '#server/feed/comments/change-comments.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { ROWS_AT_ONCE } from '#server/feed/posts/erase-activity.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { deleteAccount, deleteWritings } from '#server/overview/account/delete-account.ts';
import { setPersonBan } from '#server/overview/admin/people.ts';
import { erasures } from '#server/overview/erasures/tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import { useFeed } from '../support/feed.ts';

const feed = useFeed();
const MANY = ROWS_AT_ONCE + 20;
const many = <Row>(row: (at: number) => Row, length = MANY) =>
  Array.from({ length }, (_, at) => row(at));

async function newUser() {
  const user = await feed.app.signIn();
  const { username } = await user.read('/api/passport/user/');
  return { ...user, username, leave: () => deleteAccount(feed.app.services, user.id, username) };
}

/** More of everything than one step takes. Each of another's posts has their like and comment. */
async function prolific() {
  await feed.app.reset();
  const { db } = feed.app;
  const [user, host] = [await newUser(), await feed.join()];
  const post = (userId: string) => ({ id: randomUUID(), userId, trendScore: 0, createdAt: 0 });
  const hosted = many(() => ({ ...post(host.id), likeCount: 1, commentCount: 1 }));
  await db
    .insert(posts)
    .values([...hosted, ...many(() => ({ ...post(user.id), content: 'Hi' }), 25)]);
  const own = hosted.map(({ id }) => ({ postId: id, userId: user.id }));
  await db
    .insert(comments)
    .values(own.map((of) => ({ ...of, id: randomUUID(), content: 'Hi', createdAt: 0 })));
  await db.insert(likes).values(own.map((of) => ({ ...of, isLiked: true, stamp: 0 })));
  const blank = { nickname: '', avatar: '', searchText: '', createdAt: new Date(0) };
  const fans = many((at) => ({ ...blank, id: randomUUID(), username: `fan${at}`, following: 1 }));
  await db.insert(users).values(fans);
  const follow = { followeeId: user.id, isFollowing: true, stamp: 0 };
  await db.insert(follows).values(fans.map(({ id }) => ({ ...follow, followerId: id })));
  return { user, host };
}

const commentsLeft = (userId: string) =>
  feed.app.db
    .select()
    .from(comments)
    .where(and(eq(comments.userId, userId), not(comments.isDeleted)));
const postsLeft = (userId: string) =>
  feed.app.db
    .select()
    .from(posts)
    .where(and(eq(posts.userId, userId), not(posts.isDeleted)));

it('hides a large account at once, and a job erases it, also once its wallet is back', async () => {
  const { db, background } = feed.app;
  const { user, host } = await prolific();
  // So the old account keeps its wallet, and loses the ban when the wallet returns.
  await db.update(users).set({ isBanned: true }).where(eq(users.id, user.id));
  await user.leave();
  const [[comment, ...others], [post]] = [await commentsLeft(user.id), await postsLeft(user.id)];
  expect(others).toHaveLength(19);

  const next = await feed.app.signIn(user.address);
  expect(next.id).not.toBe(user.id);
  await setPersonBan(db, next.id, false, 0);
  const thread = `/api/posts/${comment.postId}/comments`;
  expect((await host.read(thread)).total).toBe(0);
  expect((await host.send('GET', `/api/posts/${post.id}`)).status).toBe(410);
  expect((await host.read('/api/posts')).total).toBe(MANY);
  expect((await next.post(thread, { content: 'Back' })).status).toBe(200);
  // A ban counts that post's comments anew, and the job must not take theirs off twice.
  for (const banned of [true, false]) await setPersonBan(db, next.id, banned, 0);

  await background.runJobs();
  expect([await commentsLeft(user.id), await postsLeft(user.id)]).toEqual([[], []]);
  expect(
    await db.select().from(posts).where(sql`like_count <> 0 or comment_count <> 0`),
  ).toMatchObject([{ id: comment.postId, likeCount: 0, commentCount: 1 }]);
  expect([await db.$count(likes), await db.$count(follows)]).toEqual([0, 0]);
  expect(await db.$count(users, sql`following <> 0 or is_erasing`)).toBe(0);
  expect(await db.$count(erasures, eq(erasures.kind, 'comment'))).toBe(MANY);
  expect((await host.read(thread)).data).toMatchObject([{ content: 'Back' }]);
  expect((await host.read('/api/posts')).total).toBe(MANY);
});

it('erases all the posts and comments of someone who stays, and none of their likes', async () => {
  const { user } = await prolific();
  await deleteWritings(feed.app.services, user.id, user.username);
  expect([await commentsLeft(user.id), await postsLeft(user.id)]).toEqual([[], []]);
  expect(await feed.app.db.$count(posts, sql`like_count = 1 and comment_count = 0`)).toBe(MANY);
});

it('refuses a comment that was let in just before its account was deleted', async () => {
  const [user, post] = [await newUser(), await (await feed.join()).publish()];
  await user.leave();
  const late = { id: randomUUID(), postId: post.id, userId: user.id, content: 'Hi', createdAt: 0 };
  await expect(writeComment(feed.app.db, late, 0)).rejects.toMatchObject({ status: 401 });
});

it('fails none of the comments that race the deletion, and keeps none', async () => {
  const [user, post] = [await newUser(), await (await feed.join()).publish()];
  const comment = () => user.post(`/api/posts/${post.id}/comments`, { content: 'Hi' });
  await comment();
  const [, ...replies] = await Promise.all([user.leave(), ...many(comment, 10)]);
  expect(replies.filter(({ status }) => status !== 200 && status !== 401)).toEqual([]);
  expect(await commentsLeft(user.id)).toEqual([]);
  expect((await feed.visitor.read(`/api/posts/${post.id}`)).comment_cnt).toBe(0);
});
