import { and, eq, gte, lt, ne, or } from 'drizzle-orm';
import type { Period } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, type ProjectRow, projects } from '#server/building/projects/tables.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ledger } from '#server/points/staking/tables.ts';
import type { Side } from './catalogue.ts';

export interface Reward {
  at: Date;
  amount: bigint;
}

/**
 * The claims of building rewards, or of staking rewards. One builder's wallet may serve another's
 * project: its building rewards are the project owner's until that builder joins, and theirs after.
 * What a project's wallet claimed before a handover is nothing to the new owner.
 */
export async function readRewards(
  db: Db,
  viewer: Viewer,
  owned: ProjectRow[],
  side: Side,
  { from, to }: Period,
): Promise<Reward[]> {
  const isTheirs = or(
    isWallet(ledger.account, viewer.address),
    ...owned.map(({ wallet, handedOverAt }) =>
      and(isWallet(ledger.account, wallet), gte(ledger.minedAt, handedOverAt ?? new Date(0))),
    ),
  );
  const during = and(gte(ledger.minedAt, new Date(from)), lt(ledger.minedAt, new Date(to)));
  const claims = await db
    .select({
      at: ledger.minedAt,
      total: ledger.amount,
      building: ledger.buildingReward,
      builderId: builders.userId,
      joinedAt: builders.joinedAt,
      otherOwnerId: projects.ownerId,
    })
    .from(ledger)
    .leftJoin(users, eq(users.address, ledger.account))
    .leftJoin(builders, eq(builders.userId, users.id))
    .leftJoin(
      projects,
      and(eq(projects.wallet, ledger.account), isSubmitted, ne(projects.ownerId, viewer.id)),
    )
    .where(and(eq(ledger.type, 'claim'), isTheirs, during));
  if (side === 'community') {
    return claims.map(({ at, total, building }) => ({ at, amount: total - (building ?? 0n) }));
  }
  return claims
    .filter(({ at, builderId, joinedAt, otherOwnerId }) =>
      joinedAt && joinedAt <= at ? builderId === viewer.id : otherOwnerId === null,
    )
    .map(({ at, building }) => ({ at, amount: building ?? 0n }));
}
