import { and, count, countDistinct, eq, gt, ne, sum } from 'drizzle-orm';
import type { ProfileModules } from '#domain/api/types.ts';
import { isSubmitted } from '#server/building/projects/read-projects.ts';
import { projects } from '#server/building/projects/tables.ts';
import { likes } from '#server/feed/likes/tables.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { UserRow } from '#server/people/profiles/find-user.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { countBackers } from '#server/points/staking/backers.ts';
import { positions } from '#server/points/staking/tables.ts';

const isLive = and(eq(posts.isDeleted, false), eq(posts.isHidden, false));

export async function readOverview(
  db: Db,
  { id, address }: UserRow,
): Promise<NonNullable<ProfileModules['overview']>> {
  const written = await db
    .select({ posts: count(), likes: sum(posts.likeCount) })
    .from(posts)
    .where(and(eq(posts.userId, id), isLive));
  const held = and(isWallet(positions.account, address), gt(positions.amount, 0n));
  return {
    projects: await db.$count(projects, and(eq(projects.ownerId, id), isSubmitted)),
    posts: onlyRow(written).posts,
    likes_received: Number(onlyRow(written).likes),
    backers: await countBackers(db, address),
    backing: await db.$count(positions, held),
  };
}

/** Other people who like any post about one of this user's projects. */
export async function countProjectLikers(db: Db, userId: string): Promise<number> {
  const rows = await db
    .select({ total: countDistinct(likes.userId) })
    .from(projects)
    .innerJoin(posts, and(eq(posts.projectId, projects.id), isLive))
    .innerJoin(likes, and(eq(likes.postId, posts.id), eq(likes.isLiked, true)))
    .where(and(eq(projects.ownerId, userId), ne(likes.userId, userId)));
  return onlyRow(rows).total;
}
