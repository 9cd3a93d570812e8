// An announcement is a post, so it is read, discussed, cached, hidden and erased as any other.
import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { labelOf } from '#domain/feed/label.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { broadcast } from '#server/people/notifications/broadcast.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { lockPost } from '../posts/post-row.ts';
import { posts } from '../posts/tables.ts';
import { trendScore } from '../posts/trend-score.ts';

export async function announce(
  tx: Db,
  { clock, wallClock }: Pick<Services, 'clock' | 'wallClock'>,
  userId: string,
  text: { title: string; content: string },
): Promise<Deed> {
  const [id, at] = [randomUUID(), clock.now()];
  await holdAccount(tx, userId);
  await tx.insert(posts).values({
    ...text,
    id,
    userId,
    announcement: 'pinned',
    trendScore: trendScore(at, 0),
    createdAt: at,
  });
  const news = { kind: 'announced', cause: id, postId: id, actorId: userId, at } as const;
  await broadcast(tx, { audience: 'everyone', news }, wallClock.now());
  return { action: 'announcement.create', target: labelOf(text) };
}

export async function setPinned(tx: Db, id: string, pinned: boolean): Promise<Deed> {
  const post = await lockPost(tx, id);
  if (!post?.announcement || post.isDeleted) throw new ApiError(404, 'no_such_announcement');
  const announcement = pinned ? 'pinned' : 'unpinned';
  if (post.announcement === announcement) return null;
  await tx
    .update(posts)
    .set({ announcement, version: post.version + 1 })
    .where(eq(posts.id, id));
  return { action: pinned ? 'announcement.pin' : 'announcement.unpin', target: labelOf(post) };
}
