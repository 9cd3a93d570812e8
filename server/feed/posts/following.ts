import { and, eq, gt, type SQL, sql } from 'drizzle-orm';
import { union } from 'drizzle-orm/pg-core';
import { POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { projects } from '#server/building/projects/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { signInRequired } from '#server/platform/http/api-error.ts';
import { positions } from '#server/points/staking/tables.ts';
import { posts } from './tables.ts';

/** The posts of those whom the viewer follows, stakes on, or whose project they stake on. */
export function byFollowed(db: Db, viewer: Viewer | undefined): SQL {
  if (!viewer) throw signInRequired();
  const backed = (kind: PoolKind): SQL | undefined =>
    and(
      isWallet(positions.account, viewer.address),
      eq(positions.kind, kind),
      gt(positions.amount, 0n),
    );
  const authors = union(
    db
      .select({ id: follows.followeeId })
      .from(follows)
      .where(and(eq(follows.followerId, viewer.id), eq(follows.isFollowing, true))),
    db
      .select({ id: users.id })
      .from(positions)
      .innerJoin(users, eq(users.address, positions.target))
      .where(backed(POOL_KIND.builder)),
    db
      .select({ id: projects.ownerId })
      .from(positions)
      .innerJoin(projects, eq(projects.wallet, positions.target))
      .where(backed(POOL_KIND.project)),
  );
  // As an array, so that the authors' index is read and not the whole feed.
  return sql`${posts.userId} = any(array(${authors}))`;
}
