import { and, count, eq, gt, sum } from 'drizzle-orm';
import type { ProfileModules } from '#domain/api/types.ts';
import { countSubmissions } from '#server/building/submissions/lists.ts';
import { isLivePost, posts } from '#server/feed/posts/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { UserRow } from '#server/people/profiles/find-user.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { countBackers } from '#server/points/staking/backers.ts';
import { positions } from '#server/points/staking/tables.ts';

export async function readOverview(
  db: Db,
  { id, address }: UserRow,
): Promise<NonNullable<ProfileModules['overview']>> {
  const written = await db
    .select({ posts: count(), likes: sum(posts.likeCount) })
    .from(posts)
    .where(and(eq(posts.userId, id), isLivePost));
  const held = and(isWallet(positions.account, address), gt(positions.amount, 0n));
  return {
    projects: await countSubmissions(db, id),
    posts: onlyRow(written).posts,
    likes_received: Number(onlyRow(written).likes),
    backers: await countBackers(db, address),
    backing: await db.$count(positions, held),
  };
}
