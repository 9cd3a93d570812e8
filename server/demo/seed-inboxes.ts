import { and, eq, inArray } from 'drizzle-orm';
import { commentNote } from '#server/feed/comments/change-comments.ts';
import { comments } from '#server/feed/comments/tables.ts';
import { likeNote } from '#server/feed/likes/set-like.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { followNote } from '#server/people/follows/set-follow.ts';
import { follows } from '#server/people/follows/tables.ts';
import { tell } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { SAMPLE_PEOPLE } from './cast.ts';

/** What the seeded follows, likes and comments would have told the people whom one can sign in as. */
export async function seedInboxes(tx: Db, now: number): Promise<void> {
  const usernames = SAMPLE_PEOPLE.map(({ username }) => username);
  const samples = tx.select({ id: users.id }).from(users).where(inArray(users.username, usernames));
  const byThem = inArray(posts.userId, samples);
  const followed = await tx.select().from(follows).where(inArray(follows.followeeId, samples));
  const liked = await tx
    .select()
    .from(likes)
    .innerJoin(posts, and(eq(posts.id, likes.postId), byThem));
  const said = await tx
    .select()
    .from(comments)
    .innerJoin(posts, and(eq(posts.id, comments.postId), byThem));
  const notes = [
    ...followed.map((row) => followNote(row.followerId, row.followeeId, row.stamp)),
    ...liked.map((row) => likeNote(row.posts, row.likes.userId, row.likes.stamp)),
    ...said.map((row) => commentNote(row.posts, row.comments)),
  ];
  await tell(
    tx,
    notes.sort((a, b) => a.at - b.at),
    now,
  );
}
